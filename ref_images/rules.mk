# `make captures DRIVER=NAME` fills ref_images/NAME from the driver that EGL's variables choose.
export DRIVER
.PHONY: captures
captures: $(BUILD)/spangl
	@case "$$DRIVER" in "" | .* | *[!A-Za-z0-9._-]*) \
		echo "Name the driver, as in: make captures DRIVER=llvmpipe-22.3" >&2; exit 2;; esac
	rm -rf $(BUILD)/captures
	$< capture -o $(BUILD)/captures
	$< probe -o $(BUILD)/captures/profile
	rm -rf "ref_images/$$DRIVER"
	mv $(BUILD)/captures "ref_images/$$DRIVER"
