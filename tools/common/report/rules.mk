# The report's style sheet and script, as C string literals.
GENERATED += $(patsubst %,$(BUILD)/generated/report.%.inc,css js)
TOOLS_LIBS += -lz

$(BUILD)/generated/report.%.inc: tools/common/report/report.%
	@mkdir -p $(@D)
	sed 's/[\\"?]/\\&/g; s/.*/"&\\n"/' $< >$@
