# The C side of fliperama. Rust users need only cargo.
#
#   make             build the libraries
#   make install     install them, the header and fliperama.pc (PREFIX, LIBDIR, DESTDIR)
#   make uninstall   remove what was installed
#   make pacman      build and start the C Pac-Man; pass flags as ARGS="--seed 7"
#   make header      refresh include/fliperama.h

PREFIX ?= /usr/local
LIBDIR ?= $(prefix)/lib
INCLUDEDIR ?= $(prefix)/include
CARGO ?= cargo
CARGO_TARGET_DIR ?= target
CFLAGS ?= -O2

# fliperama.pc needs an absolute path, and some shells pass `~` on as it is.
prefix := $(if $(filter /%,$(firstword $(PREFIX))),$(PREFIX),$(abspath $(patsubst ~%,$(HOME)%,$(PREFIX))))
VERSION := $(shell sed -n 's/.*define FLP_VERSION "\(.*\)"/\1/p' include/fliperama.h)
MAJOR := $(firstword $(subst ., ,$(VERSION)))
# A folder of its own, so that the SONAME never reaches what `cargo build` makes.
BUILD := $(CARGO_TARGET_DIR)/c

ifeq ($(shell uname),Darwin)
LINK_NAME := libfliperama.dylib
SONAME := libfliperama.$(MAJOR).dylib
REAL_NAME := libfliperama.$(VERSION).dylib
SONAME_FLAG := -Wl,-install_name,@rpath/$(SONAME)
else
LINK_NAME := libfliperama.so
SONAME := $(LINK_NAME).$(MAJOR)
REAL_NAME := $(LINK_NAME).$(VERSION)
SONAME_FLAG := -Wl,-soname,$(SONAME)
endif

# Outside /usr the loader would not find the library, so programs remember where it is.
ifneq ($(prefix),/usr)
RPATH ?= -Wl,-rpath,$${libdir}
endif

STATIC := $(BUILD)/release/libfliperama.a
SHARED := $(BUILD)/release/$(LINK_NAME)
# The system libraries that the static one needs, as rustc reports them.
NATIVE_LIBS := $(BUILD)/native-libs
SOURCES := Cargo.toml build.rs cbindgen.toml Makefile $(shell find src -name '*.rs')
CURSES_CFLAGS ?= $(shell pkg-config --cflags-only-I ncurses 2>/dev/null)
CURSES_LIBS ?= $(shell pkg-config --libs ncurses 2>/dev/null || echo -lncurses)

.PHONY: all install uninstall pacman pacman-build has-ncurses header

all: $(NATIVE_LIBS)

# A real file, so that after `make`, `sudo make install` does not need root to have cargo.
$(NATIVE_LIBS): $(SOURCES)
	$(CARGO) rustc --release --lib --target-dir "$(BUILD)" --crate-type staticlib,cdylib -- \
		-Clink-arg=$(SONAME_FLAG) --print native-static-libs="$(abspath $@)"
	touch "$@"

install: all
	install -d "$(DESTDIR)$(INCLUDEDIR)" "$(DESTDIR)$(LIBDIR)/pkgconfig"
	install -m 644 include/fliperama.h "$(DESTDIR)$(INCLUDEDIR)"
	install -m 644 "$(STATIC)" "$(DESTDIR)$(LIBDIR)"
	install -m 755 "$(SHARED)" "$(DESTDIR)$(LIBDIR)/$(REAL_NAME)"
	ln -sf $(REAL_NAME) "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/$(LINK_NAME)"
	sed -e 's|@PREFIX@|$(prefix)|' -e 's|@LIBDIR@|$(LIBDIR)|' -e 's|@INCLUDEDIR@|$(INCLUDEDIR)|' \
		-e '/^[a-z]*=/s| |\\ |g' -e 's|@VERSION@|$(VERSION)|' -e 's|@RPATH@|$(RPATH)|' \
		-e "s|@NATIVE_LIBS@|$$(sed 's/-lgcc_s *//g' "$(NATIVE_LIBS)")|" \
		fliperama.pc.in > "$(DESTDIR)$(LIBDIR)/pkgconfig/fliperama.pc"
	chmod 644 "$(DESTDIR)$(LIBDIR)/pkgconfig/fliperama.pc"

uninstall:
	rm -f "$(DESTDIR)$(INCLUDEDIR)/fliperama.h"
	for file in libfliperama.a $(REAL_NAME) $(SONAME) $(LINK_NAME) pkgconfig/fliperama.pc; do \
		rm -f "$(DESTDIR)$(LIBDIR)/$$file"; \
	done

pacman: pacman-build
	@"$(BUILD)/pacman" $(ARGS)

pacman-build: has-ncurses $(BUILD)/pacman

has-ncurses:
	@$(CC) $(CPPFLAGS) $(CURSES_CFLAGS) -E -include curses.h -x c /dev/null >/dev/null 2>&1 || { \
		echo "The ncurses headers are missing. Install libncurses-dev (Debian, Ubuntu),"; \
		echo "ncurses-devel (Fedora, openSUSE) or ncurses (Arch, Homebrew)."; \
		exit 1; } >&2

$(BUILD)/pacman: examples/c/pacman.c examples/c/tela_ncurses.c examples/c/tela.h include/fliperama.h $(NATIVE_LIBS)
	$(CC) -std=c99 -Wall -Wextra -Wpedantic $(CPPFLAGS) $(CFLAGS) $(CURSES_CFLAGS) -Iinclude $(filter %.c,$^) \
		"$(STATIC)" $(LDFLAGS) $(CURSES_LIBS) $$(cat "$(NATIVE_LIBS)") -o "$@"

header:
	FLIPERAMA_WRITE_HEADER=1 $(CARGO) test --test header
