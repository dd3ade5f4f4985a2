# Each fuzz_NAME.c is a libFuzzer target. `make fuzz-NAME FUZZ_SECONDS=1200` builds it with clang,
# ASan and UBSan, and runs it. The corpus and any findings stay in $(BUILD)/fuzz/.
FUZZ_SECONDS ?= 60
FUZZ_SOURCES := $(wildcard tests/fuzz/fuzz_*.c)
FUZZ_RUNS := $(patsubst tests/fuzz/fuzz_%.c,fuzz-%,$(FUZZ_SOURCES))
FUZZ_BUILD := $(BUILD)/fuzz
FUZZ_CFLAGS := -O1 -g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all \
	-fno-sanitize-coverage=trace-cmp
SOURCES += $(FUZZ_SOURCES)

$(BUILD)/fuzz_%: $(BUILD)/obj/tests/fuzz/fuzz_%.o $(TOOLS_ARCHIVES)
	$(LINK) -fsanitize=fuzzer $(filter %.o,$^) $(filter %.a,$^) $(TOOLS_LIBS) $(LIBRARY_LIBS)

.PHONY: $(FUZZ_RUNS)
$(FUZZ_RUNS): fuzz-%:
	@$(MAKE) CC=clang BUILD=$(FUZZ_BUILD) CFLAGS='$(FUZZ_CFLAGS)' $(FUZZ_BUILD)/fuzz_$*
	@mkdir -p $(FUZZ_BUILD)/corpus/$*
	+$(FUZZ_BUILD)/fuzz_$* -max_total_time=$(FUZZ_SECONDS) -timeout=30 -print_final_stats=1 \
		-artifact_prefix=$(FUZZ_BUILD)/$*- $(FUZZ_BUILD)/corpus/$* $(FUZZ_ARGUMENTS)

# Every call's and enum's name is a word for the fuzzer. A scene may hold 1.5 GiB, twice as it grows.
fuzz-scene_reader: $(FUZZ_BUILD)/scene.dict
fuzz-scene_reader: FUZZ_ARGUMENTS = examples/scenes tests/fuzz/scenes -dict=$(FUZZ_BUILD)/scene.dict \
	-max_len=1024 -rss_limit_mb=6144
$(FUZZ_BUILD)/scene.dict: $(addprefix $(BUILD)/generated/gl_,signatures.c scene_tables.c)
	@mkdir -p $(@D)
	grep -ho '"\(gl\|GL_\)[A-Za-z0-9_]*"' $^ | sort -u >$@

# The tests in tests/trust/ run the same streams of calls from seeds.
$(BUILD)/fuzz_gl_calls: $(call objects,$(addprefix tests/trust/,call_stream.c guard_pages.c \
	random_call.c random_step.c random_value.c usual_values.c))
fuzz-gl_calls: FUZZ_ARGUMENTS = -max_len=1024 -len_control=0
