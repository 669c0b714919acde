//! A digest of a bot's code, which tells one version of the bot from another.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use hmac_sha256::Hash;

/// SHA-256 over texts and files. Each part is hashed alone first, so no two parts can run together.
#[derive(Default)]
pub struct Digest(Hash);

impl Digest {
    pub fn add(&mut self, part: impl AsRef<[u8]>) {
        self.0.update(Hash::hash(part.as_ref()));
    }

    /// Adds what is in a file, and not its name.
    pub fn add_file(&mut self, path: &Path) -> io::Result<()> {
        let mut file = File::open(path)?;
        let mut contents = Hash::new();
        let mut buffer = vec![0; 1 << 16];
        loop {
            match file.read(&mut buffer)? {
                0 => break,
                length => contents.update(&buffer[..length]),
            }
        }
        self.0.update(contents.finalize());
        Ok(())
    }

    /// The digest in hexadecimal.
    pub fn finish(self) -> String {
        self.0.finalize().map(|byte| format!("{byte:02x}")).concat()
    }
}
