RASTER_SOURCES := $(wildcard raster/*.c)
RASTER_OBJECTS := $(call objects,$(RASTER_SOURCES)) $(call simd_objects,raster/span/kernels.c)
SOURCES += $(RASTER_SOURCES)
SIMD_SOURCES += raster/span/kernels.c

# The vectors here are all written out. Those that GCC would add only shuffle scalars about.
$(RASTER_OBJECTS): OBJECT_FLAGS = -fno-tree-slp-vectorize

$(BUILD)/obj/raster.a: $(RASTER_OBJECTS)
