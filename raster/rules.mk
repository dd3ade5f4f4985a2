# span/kernels.c is compiled once for each instruction set of the compiler's target.
MACHINE := $(firstword $(subst -, ,$(shell $(CC) -dumpmachine)))
SPAN_ISAS_x86_64 := avx512 avx2 sse2
SPAN_ISAS_aarch64 := neon
SPAN_ISAS := $(SPAN_ISAS_$(MACHINE)) portable
SPAN_FLAGS_avx512 := -mavx512f -mavx512bw -mavx512dq -mavx512vl -mbmi -mbmi2 -mprefer-vector-width=512
SPAN_FLAGS_avx2 := -mavx2 -mbmi -mbmi2
span_flags = -DSPAN_$(1) -DSPAN_KERNELS=kernels_$(1) $(SPAN_FLAGS_$(1))
SPAN_OBJECTS := $(SPAN_ISAS:%=$(BUILD)/obj/raster/span/%.o)

RASTER_SOURCES := $(wildcard raster/*.c)
RASTER_OBJECTS := $(SPAN_OBJECTS) $(call objects,$(RASTER_SOURCES))
SOURCES += $(RASTER_SOURCES)

# The vectors here are all written out. Those that GCC would add only shuffle scalars about.
$(RASTER_OBJECTS): OBJECT_FLAGS = -fno-tree-slp-vectorize

# Tracking variables through the inlined stages would double the time that these take.
$(SPAN_OBJECTS): OBJECT_FLAGS += $(call span_flags,$(basename $(@F))) $(if $(filter -g,$(CFLAGS)),-g1)
$(SPAN_OBJECTS): raster/span/kernels.c
	@mkdir -p $(@D)
	$(COMPILE)
-include $(SPAN_OBJECTS:.o=.d)

$(BUILD)/obj/raster.a: $(RASTER_OBJECTS)
all: $(BUILD)/obj/raster.a
