RASTER_SOURCES := $(wildcard raster/*.c)
RASTER_OBJECTS := $(call objects,$(RASTER_SOURCES))
SOURCES += $(RASTER_SOURCES)

$(BUILD)/obj/raster.a: $(RASTER_OBJECTS)
all: $(BUILD)/obj/raster.a
