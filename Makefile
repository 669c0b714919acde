# The C side of fliperama. It needs GNU make, on Linux or macOS. Rust users need only cargo.
#
#   make             build the libraries; FEATURES=rayon adds that cargo feature, until FEATURES=
#   make install     install them, the header, and the files for pkg-config and CMake
#                    (PREFIX, LIBDIR, INCLUDEDIR, DESTDIR)
#   make uninstall   remove what was installed
#   make pacman      build and start the C Pac-Man; pass flags as ARGS="--seed 7"
#   make starter     build and start the short C Pac-Man for students
#   make dist        build a kit that needs no Rust, for this system, in target/dist
#   make windows     build the same kit for Windows, in target/windows
#   make wheels      build Python wheels for Linux and Windows, in target/wheels
#   make header      refresh include/fliperama.h
#   make web         refresh fliperama.html; it needs Node and Rust's wasm32-unknown-unknown target

PREFIX ?= /usr/local
LIBDIR ?= $(prefix)/lib
INCLUDEDIR ?= $(prefix)/include
CARGO ?= cargo
CARGO_TARGET_DIR ?= target
CFLAGS ?= -O2
STRIP ?= $(BINUTILS)strip
MINGW ?= x86_64-w64-mingw32-
# Linux, Darwin, or Windows, which is what `make windows` sets.
SYSTEM := $(shell uname)

# fliperama.pc needs an absolute path, and some shells pass `~` on as it is.
prefix := $(if $(filter /%,$(firstword $(PREFIX))),$(PREFIX),$(abspath $(patsubst ~%,$(HOME)%,$(PREFIX))))
VERSION := $(shell sed -n 's/.*define FLP_VERSION "\(.*\)"/\1/p' include/fliperama.h)
MAJOR := $(firstword $(subst ., ,$(VERSION)))
# A folder of its own, so that the SONAME never reaches what `cargo build` makes.
BUILD := $(CARGO_TARGET_DIR)/c
WINDOWS_TARGET := x86_64-pc-windows-gnu
WHEEL_TARGETS ?= x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu $(WINDOWS_TARGET)

# OUT is where this system's results go; cargo's own are in its `release` folder.
OUT := $(BUILD)
KIT := $(CARGO_TARGET_DIR)/dist
KIT_NAME := fliperama-$(VERSION)-$(shell uname -sm | tr 'A-Z ' a-z-)
SCREEN := examples/c/tela_ncurses.c
SCREEN_CHECK := has-ncurses
CURSES_CFLAGS ?= $(shell pkg-config --cflags-only-I ncurses 2>/dev/null)
CURSES_LIBS ?= $(shell pkg-config --libs ncurses 2>/dev/null || echo -lncurses)
DROP_UNUSED := -Wl,--gc-sections

ifeq ($(SYSTEM),Windows)
FORMAT := coff
export BINUTILS := $(MINGW)
override CC := $(MINGW)gcc
RUST_TARGET := $(WINDOWS_TARGET)
CARGO_FLAGS := --target $(RUST_TARGET)
OUT := $(BUILD)/$(WINDOWS_TARGET)
KIT := $(CARGO_TARGET_DIR)/windows
KIT_NAME := fliperama-$(VERSION)-windows
SCREEN := examples/c/tela_windows.c
SCREEN_CHECK :=
CURSES_CFLAGS :=
CURSES_LIBS :=
EXE := .exe
LINK_NAME := fliperama.dll
else ifeq ($(SYSTEM),Darwin)
FORMAT := mach-o
LINK_NAME := libfliperama.dylib
SONAME := libfliperama.$(MAJOR).dylib
REAL_NAME := libfliperama.$(VERSION).dylib
SONAME_FLAG := -Clink-arg=-Wl,-install_name,@rpath/$(SONAME)
DROP_UNUSED := -Wl,-dead_strip
STRIP_FLAGS := -x
else
FORMAT := elf
LINK_NAME := libfliperama.so
SONAME := $(LINK_NAME).$(MAJOR)
REAL_NAME := $(LINK_NAME).$(VERSION)
SONAME_FLAG := -Clink-arg=-Wl,-soname,$(SONAME)
endif

# Outside /usr the loader would not find the library, so programs remember where it is.
ifneq ($(prefix),/usr)
RPATH ?= -Wl,-rpath,$${libdir}
endif

STATIC := $(OUT)/libfliperama.a
SHARED := $(OUT)/$(LINK_NAME)
# The system libraries that the static one needs, as rustc reports them.
NATIVE_LIBS := $(OUT)/native-libs
# The features are remembered, so that `make install` installs what `make FEATURES=...` built.
LAST_FEATURES := $(shell cat "$(OUT)/features" 2>/dev/null)
FEATURES ?= $(LAST_FEATURES)
SOURCES := Cargo.toml build.rs cbindgen.toml Makefile packaging/slim-archive $(shell find src -name '*.rs' ! -path 'src/programs/*')
CMAKE_FILES := fliperama-config.cmake fliperama-config-version.cmake

# An ELF file's fifth byte is 1 for 32 bits and 2 for 64. The other two systems are always 64-bit.
pointer_bytes = $(if $(filter elf,$(FORMAT)),$$((4 * $$(od -An -j4 -N1 -tu1 "$(SHARED)"))),8)
# A folder for fliperama.pc. One below the prefix is named through it, so that the prefix can be moved.
via_prefix = $(if $(findstring ^$(prefix)/,^$(1)),$(subst ^$(prefix)/,$${prefix}/,^$(1)),$(1))
# Prints a file of packaging/ with its @NAMES@ filled in. A static program cannot link libgcc_s.
fill = sed -e 's|@PREFIX@|$(prefix)|' -e 's|@LIBDIR@|$(LIBDIR)|' -e 's|@INCLUDEDIR@|$(INCLUDEDIR)|' \
	-e 's|@PC_LIBDIR@|$(call via_prefix,$(LIBDIR))|' -e 's|@PC_INCLUDEDIR@|$(call via_prefix,$(INCLUDEDIR))|' \
	-e '/^[a-z]*=/s| |\\ |g' -e 's|@VERSION@|$(VERSION)|' -e 's|@MAJOR@|$(MAJOR)|' \
	-e 's|@RPATH@|$(RPATH)|' -e 's|@SONAME@|$(if $(filter mach-o,$(FORMAT)),@rpath/)$(SONAME)|' \
	-e 's|@FORMAT@|$(FORMAT)|g' -e 's|@SYSTEM@|$(SYSTEM)|' -e "s|@POINTER_BYTES@|$(pointer_bytes)|" \
	-e 's|@REAL_NAME@|$(REAL_NAME)|' -e "s|@NATIVE_LIBS@|$$(sed 's/-lgcc_s *//g' "$(NATIVE_LIBS)")|"
# Fails with a message, the second argument, unless the first, a command, succeeds.
require = @{ $(1); } >/dev/null 2>&1 || { echo "$(strip $(2))" >&2; exit 1; }
require_targets = $(call require,test -n "$(CARGO_UNSTABLE_BUILD_STD)" || \
	ls -d $(foreach target,$(1),"$$(rustc --print target-libdir --target $(target))"),\
	Rust's library for a target is missing. Run: rustup target add $(1))

.PHONY: all install uninstall pacman pacman-build starter has-ncurses dist windows wheels kit header web
.DELETE_ON_ERROR:

all: $(STATIC)

# A real file, so that after `make`, `sudo make install` does not need root to have cargo.
$(STATIC): $(SOURCES) $(OUT)/features
	CARGO_PROFILE_RELEASE_LTO=true $(CARGO) rustc --release --lib $(CARGO_FLAGS) --target-dir "$(BUILD)" \
		--no-default-features --features "capi $(FEATURES)" --crate-type staticlib,cdylib -- $(SONAME_FLAG) \
		--print native-static-libs="$(abspath $(NATIVE_LIBS))"
	$(STRIP) $(STRIP_FLAGS) -o "$(SHARED)" "$(OUT)/release/$(LINK_NAME)"
	sh packaging/slim-archive $(FORMAT) "$(OUT)/release/libfliperama.a" "$@"

ifneq ($(FEATURES),$(LAST_FEATURES))
.PHONY: $(OUT)/features
endif
$(OUT)/features:
	mkdir -p "$(OUT)"
	echo "$(FEATURES)" > "$@"

install: all
	install -d "$(DESTDIR)$(INCLUDEDIR)" "$(DESTDIR)$(LIBDIR)/cmake/fliperama"
	install -m 644 include/fliperama.h "$(DESTDIR)$(INCLUDEDIR)"
	install -m 644 "$(STATIC)" "$(DESTDIR)$(LIBDIR)"
	for file in $(CMAKE_FILES); do \
		$(fill) packaging/$$file.in > "$(DESTDIR)$(LIBDIR)/cmake/fliperama/$$file" && \
		chmod 644 "$(DESTDIR)$(LIBDIR)/cmake/fliperama/$$file" || exit; \
	done
ifeq ($(SYSTEM),Windows)
	install -d "$(DESTDIR)$(LIBDIR)/../bin"
	install -m 755 "$(SHARED)" "$(DESTDIR)$(LIBDIR)/../bin"
	install -m 644 "$(OUT)/release/libfliperama.dll.a" "$(DESTDIR)$(LIBDIR)"
else
	install -m 755 "$(SHARED)" "$(DESTDIR)$(LIBDIR)/$(REAL_NAME)"
	ln -sf $(REAL_NAME) "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/$(LINK_NAME)"
	install -d "$(DESTDIR)$(LIBDIR)/pkgconfig"
	$(fill) packaging/fliperama.pc.in > "$(DESTDIR)$(LIBDIR)/pkgconfig/fliperama.pc"
	chmod 644 "$(DESTDIR)$(LIBDIR)/pkgconfig/fliperama.pc"
endif

uninstall:
	rm -f "$(DESTDIR)$(INCLUDEDIR)/fliperama.h"
	for file in libfliperama.a $(REAL_NAME) $(SONAME) $(LINK_NAME) pkgconfig/fliperama.pc \
		$(addprefix cmake/fliperama/,$(CMAKE_FILES)); do \
		rm -f "$(DESTDIR)$(LIBDIR)/$$file"; \
	done
	rmdir "$(DESTDIR)$(LIBDIR)/cmake/fliperama" 2>/dev/null || true

pacman: pacman-build
	@"$(OUT)/pacman" $(ARGS)

pacman-build: $(SCREEN_CHECK) $(OUT)/pacman$(EXE)

starter: $(SCREEN_CHECK) $(OUT)/pacman_minimo
	@"$(OUT)/pacman_minimo"

has-ncurses:
	$(call require,$(CC) $(CPPFLAGS) $(CURSES_CFLAGS) -E -include curses.h -x c /dev/null,\
		The ncurses headers are missing. Install libncurses-dev (Debian and Ubuntu) or ncurses-devel \
		(Fedora and openSUSE) or ncurses (Arch and Homebrew).)

$(OUT)/pacman$(EXE) $(OUT)/pacman_minimo$(EXE): $(OUT)/%$(EXE): examples/c/%.c $(SCREEN) examples/c/tela.h \
		examples/c/gravacao.h include/fliperama.h $(STATIC)
	$(CC) -std=c99 -Wall -Wextra -Wpedantic $(CPPFLAGS) $(CFLAGS) $(CURSES_CFLAGS) -Iinclude $< $(SCREEN) \
		"$(STATIC)" $(DROP_UNUSED) $(LDFLAGS) $(CURSES_LIBS) $$(cat "$(NATIVE_LIBS)") -o "$@"
	$(if $(filter -g%,$(CFLAGS)),,$(STRIP) "$@")

dist: kit

windows:
	$(call require,$(MINGW)gcc --version && zip -v,\
		The Windows kit needs MinGW and zip. On Debian and Ubuntu: apt install gcc-mingw-w64-x86-64 zip)
	$(call require_targets,$(WINDOWS_TARGET))
	$(MAKE) kit SYSTEM=Windows

wheels:
	$(if $(filter $(WINDOWS_TARGET),$(WHEEL_TARGETS)),$(call require,$(MINGW)gcc --version,\
		The Windows wheel needs MinGW. On Debian and Ubuntu: apt install gcc-mingw-w64-x86-64))
	$(call require_targets,$(WHEEL_TARGETS))
	CARGO_TARGET_DIR="$(CARGO_TARGET_DIR)" sh packaging/wheels $(WHEEL_TARGETS)

# An installation with the programs and the examples added, and an archive of it. Its
# pkg-config file finds the kit from its own place.
kit: override prefix = $${pcfiledir}/../..
kit: override LIBDIR = $${prefix}/lib
kit: override INCLUDEDIR = $${prefix}/include
kit: pacman-build
	$(CARGO) build --release $(CARGO_FLAGS) --target-dir "$(CARGO_TARGET_DIR)" --bin fliperama
	rm -rf "$(KIT)" "$(BUILD)/$(KIT_NAME)"
	$(MAKE) install DESTDIR="$(KIT)" LIBDIR=/lib INCLUDEDIR=/include
	install -d "$(KIT)/bin" "$(KIT)/examples"
	install -m 755 "$(OUT)/pacman$(EXE)" "$(CARGO_TARGET_DIR)/$(RUST_TARGET)/release/fliperama$(EXE)" "$(KIT)/bin"
	$(STRIP) "$(KIT)/bin/fliperama$(EXE)"
	install -m 644 examples/c/*.[ch] "$(KIT)/examples"
	install -m 644 LICENSE-APACHE LICENSE-MIT docs/tutorial.pt-BR.md fliperama.html "$(KIT)"
ifeq ($(SYSTEM),Windows)
	sed 's/$$/\r/' packaging/kit-windows.txt > "$(KIT)/LEIAME-README.txt"
	cp -R "$(KIT)" "$(BUILD)/$(KIT_NAME)"
	rm -f "$(CARGO_TARGET_DIR)/$(KIT_NAME).zip"
	cd "$(BUILD)" && zip -qr "../$(KIT_NAME).zip" "$(KIT_NAME)"
else
	install -m 644 packaging/kit-unix.txt "$(KIT)/LEIAME-README.txt"
	$(fill) packaging/fliperama.pc.in > "$(KIT)/lib/pkgconfig/fliperama.pc"
	cp -RP "$(KIT)" "$(BUILD)/$(KIT_NAME)"
	tar -czf "$(CARGO_TARGET_DIR)/$(KIT_NAME).tar.gz" -C "$(BUILD)" "$(KIT_NAME)"
endif
	@echo "The kit is in $(KIT), and packed in $$(ls "$(CARGO_TARGET_DIR)/$(KIT_NAME)".*)"

header:
	FLIPERAMA_WRITE_HEADER=1 $(CARGO) test --test header

web:
	$(call require_targets,wasm32-unknown-unknown)
	cd web && npm ci --silent && npm run --silent build
