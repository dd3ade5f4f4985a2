# Code on simd/'s vectors is compiled once for each instruction set of the compiler's target.
MACHINE := $(firstword $(subst -, ,$(shell $(CC) -dumpmachine)))
SIMD_ISAS_x86_64 := avx512 avx2 sse2
SIMD_ISAS_aarch64 := neon
SIMD_ISAS := $(SIMD_ISAS_$(MACHINE)) portable
SIMD_FLAGS_avx512 := -mavx512f -mavx512bw -mavx512dq -mavx512vl -mbmi -mbmi2 -mprefer-vector-width=512
SIMD_FLAGS_avx2 := -mavx2 -mbmi -mbmi2
simd_flags = -DSIMD_$(1) -DSIMD_ISA=$(1) $(SIMD_FLAGS_$(1))

# A rules.mk adds such a file to SIMD_SOURCES, and links $(call simd_objects,FILE.c).
SIMD_SOURCES :=
simd_objects = $(foreach isa,$(SIMD_ISAS),$(patsubst %.c,$(BUILD)/obj/%.$(isa).o,$(1)))

# Tracking variables through the inlined stages would double the time that these take.
define simd_rule
$(BUILD)/obj/%.$(1).o: %.c | $$(GENERATED)
	@mkdir -p $$(@D)
	$$(COMPILE) $(call simd_flags,$(1)) $(if $(filter -g,$(CFLAGS)),-g1)
endef

SOURCES += $(wildcard simd/*.c)
$(BUILD)/obj/simd.a: $(call objects,$(wildcard simd/*.c))
