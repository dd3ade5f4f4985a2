GL_XML ?= /usr/share/khronos-api/gl.xml
PYTHON ?= python3

GL_SIMD_SOURCES := gl_subset/pipeline/vertices/stages.c gl_subset/pixel/rows/kernels.c
GL_WRITTEN_SOURCES := $(filter-out gl_subset/winsys/% $(GL_SIMD_SOURCES), \
	$(wildcard gl_subset/*/*.c gl_subset/*/*/*.c))
GL_GENERATED := $(addprefix $(BUILD)/generated/gl_, \
	opengl.h calls.h call_ids.h exports.c execute.c absent.c absent_others.c es_enums.c signatures.c)
GL_SOURCES := $(GL_WRITTEN_SOURCES) $(filter %.c,$(GL_GENERATED))
GL_OBJECTS := $(call objects,$(GL_SOURCES)) $(call simd_objects,$(GL_SIMD_SOURCES))
SOURCES += $(GL_SOURCES)
SIMD_SOURCES += $(GL_SIMD_SOURCES)
GL_GENERATED += $(addprefix $(BUILD)/generated/gl_,record.h scene_tables.c suppliers.c) # for tools/
GENERATED += $(GL_GENERATED)

# The generator leaves unchanged files alone, so a stamp records that it ran.
$(GL_GENERATED): $(BUILD)/generated/stamp ;
$(BUILD)/generated/stamp: $(GL_XML) gl_subset/api/entry_points.txt \
		$(wildcard gl_subset/api/generator/*.py)
	@mkdir -p $(@D)
	@$(PYTHON) -B gl_subset/api/generator/generate.py $(wordlist 1,2,$^) $(@D)
	@touch $@

$(BUILD)/obj/gl_subset.a: $(GL_OBJECTS)
all: $(BUILD)/obj/gl_subset.a
