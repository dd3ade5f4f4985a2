SOURCES += $(wildcard base/*.c)
$(BUILD)/obj/base.a: $(call objects,$(wildcard base/*.c))
