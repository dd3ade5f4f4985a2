# The tests, in other builds. Each build has a folder of its own under $(BUILD).

# `make test-asan` (with UBSan) and `make test-tsan`. SANITIZED=test-gl chooses other tests.
SANITIZED_asan := test
# The tests of whatever has threads. The rest reach the same threads through the same calls.
SANITIZED_tsan := $(addprefix test-,raster gl api winsys trust golden cli) run/oracle/test_bands \
	run/conform/test_conform_command
SANITIZER_FLAGS_asan := -fsanitize=address,undefined -fno-sanitize-recover=all
SANITIZER_FLAGS_tsan := -fsanitize=thread

# Clang 14's sanitizers fail at random on kernels that randomise 32 bits of each address.
FIXED_ADDRESSES = $(shell setarch -R true 2>/dev/null && echo setarch -R)

.PHONY: test-asan test-tsan
test-tsan: export TSAN_OPTIONS = die_after_fork=0
test-asan test-tsan: test-%:
	@$(FIXED_ADDRESSES) $(MAKE) $(or $(SANITIZED),$(SANITIZED_$*)) CC=clang BUILD=$(BUILD)/$* \
		CFLAGS='-O1 -g1 $(SANITIZER_FLAGS_$*)'

# `make test-matrix`: the frozen hashes under other compilers, options and CPUs.
VARIANT_gcc-O0 := CC=gcc CFLAGS=-O0
VARIANT_gcc-O3 := CC=gcc CFLAGS=-O3
VARIANT_gcc-native := CC=gcc CFLAGS='-O3 -march=native'
VARIANT_clang-O0 := CC=clang CFLAGS=-O0
VARIANT_clang-O3 := CC=clang CFLAGS=-O3
VARIANT_clang-native := CC=clang CFLAGS='-O3 -march=native'
VARIANT_aarch64 := CC=aarch64-linux-gnu-gcc AR=aarch64-linux-gnu-ar CFLAGS=-O2 \
	EMULATOR='qemu-aarch64 -L /usr/aarch64-linux-gnu'
MATRIX_RUNS := $(patsubst VARIANT_%,matrix/%,$(filter VARIANT_%,$(.VARIABLES)))

.PHONY: test-matrix matrix/no-avx $(MATRIX_RUNS)
test-matrix: $(sort $(MATRIX_RUNS)) matrix/no-avx

$(MATRIX_RUNS): matrix/%:
	@$(MAKE) test-frozen BUILD=$(BUILD)/$* $(VARIANT_$*)

# The ordinary build, on a CPU that has nothing past SSE2.
matrix/no-avx: $(BUILD)/tests/frozen $(BUILD)/spangl
	@qemu-x86_64 -cpu Opteron_G1 $(BUILD)/spangl info | grep sse2
	@qemu-x86_64 -cpu Opteron_G1 $< $(FROZEN_HASHES)
