SOURCES += $(wildcard backend/*.c)
$(BUILD)/obj/backend.a: $(call objects,$(wildcard backend/*.c))
