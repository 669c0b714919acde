.PHONY: header
header:
	FLIPERAMA_WRITE_HEADER=1 cargo test --test header
