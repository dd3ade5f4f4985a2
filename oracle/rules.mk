ORACLE_SOURCES := $(wildcard oracle/*/*.c oracle/*/*/*.c)
SOURCES += $(ORACLE_SOURCES)

$(BUILD)/obj/oracle.a: $(call objects,$(ORACLE_SOURCES))
all: $(BUILD)/obj/oracle.a
