# Needs an installed spangl. Set PKG_CONFIG_PATH=PREFIX/lib/pkgconfig for a prefix of your own.
.PHONY: test
test: test_badge
	./test_badge

test_badge: test_badge.c
	$(CC) $(CFLAGS) -o $@ $< $(shell pkg-config --cflags --libs spangl-golden spangl)
