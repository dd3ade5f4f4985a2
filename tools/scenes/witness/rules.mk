# The suite's generated scenes, as tables of calls.
$(BUILD)/generated/witness_tables.c: $(GL_XML) gl_subset/api/entry_points.txt \
		$(wildcard tools/scenes/witness/*/*.py gl_subset/api/generator/*.py)
	@mkdir -p $(@D)
	@$(PYTHON) -B tools/scenes/witness/generator/generate.py $(wordlist 1,2,$^) $@
