//! Where a submission and its compiler run: in their own folder, with a clean environment, and
//! confined if the system can do that. docs/running-programs.md says what that prevents.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use super::{Launch, confinement};

const SYSTEM_FOLDERS: [&str; 13] = [
    "/bin", "/etc", "/gnu", "/lib", "/lib32", "/lib64", "/libx32", "/nix", "/opt", "/sbin",
    "/snap", "/sys", "/usr",
];
/// What toolchains read of `/proc`, besides their own process. The rest has everybody's command lines.
const PARTS_OF_PROC: [&str; 5] =
    ["/proc/cgroups", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/proc/sys"];
/// The system's folders that may hold passwords and keys, each with how deep it is searched for them.
/// Whole installations lie below `/opt`, and searching those would take seconds.
const FOLDERS_WITH_SECRETS: [(&str, usize); 3] =
    [("/etc", usize::MAX), ("/usr/local/etc", usize::MAX), ("/opt", 2)];
/// What a toolchain has beside its `bin`. The rest of that folder may be anything, as in `~/.local`.
const TOOLCHAIN_PARTS: [&str; 10] =
    ["bin", "conf", "include", "jre", "lib", "lib32", "lib64", "libexec", "pyvenv.cfg", "release"];
/// The variables that a toolchain needs in order to be found and to start, on any system.
const KEPT_VARIABLES: [&str; 6] =
    ["PATH", "JAVA_HOME", "DEVELOPER_DIR", "SDKROOT", "PATHEXT", "SystemRoot"];

#[derive(Clone)]
pub struct Sandbox {
    /// What a program may read besides its own folder. With `None` it is not confined.
    readable: Option<Vec<PathBuf>>,
}

impl Sandbox {
    pub fn unconfined() -> Self {
        Self { readable: None }
    }

    /// A sandbox in which these `tools` work, or `None` if this system cannot confine. The folder
    /// `private` stays out of reach, even if it is inside a folder of the system.
    pub fn confined(tools: &[&str], private: &Path) -> Option<Self> {
        if !confinement::is_available() {
            return None;
        }
        let secrets: Vec<PathBuf> = FOLDERS_WITH_SECRETS
            .into_iter()
            .flat_map(|(folder, depth)| confinement::secrets_in(folder.as_ref(), depth))
            .collect();
        let mut system = Vec::new();
        for folder in SYSTEM_FOLDERS.into_iter().chain(PARTS_OF_PROC) {
            add_all_but(&secrets, folder.into(), &mut system);
        }
        let toolchains = tools.iter().flat_map(|tool| toolchain_of(tool.as_ref()));
        let readable = system.into_iter().chain(toolchains);
        Some(Self { readable: Some(Vec::new()) }.with_readable(readable, private))
    }

    /// The same sandbox, in which one more tool works and may read these `folders`.
    pub fn with_tool(&self, tool: &Path, folders: &[PathBuf], private: &Path) -> Self {
        self.with_readable(toolchain_of(tool).into_iter().chain(folders.to_vec()), private)
    }

    fn with_readable(&self, paths: impl Iterator<Item = PathBuf>, private: &Path) -> Self {
        let Some(mut readable) = self.readable.clone() else { return Self::unconfined() };
        let private = [Some(private.to_owned()), Some(env::temp_dir()), dirs::home_dir()];
        let private: Vec<PathBuf> =
            private.iter().flatten().filter_map(|folder| folder.canonicalize().ok()).collect();
        for path in paths.filter_map(|path| path.canonicalize().ok()) {
            add_all_but(&private, path, &mut readable);
        }
        readable.sort();
        readable.dedup_by(|inner, outer| inner.starts_with(outer));
        Self { readable: Some(readable) }
    }

    pub fn is_confined(&self) -> bool {
        self.readable.is_some()
    }

    /// Prepares to run a program in `folder`, which is the only place where it may write.
    pub fn launch(&self, program: impl Into<OsString>, folder: &Path) -> io::Result<Launch> {
        let mut command = Command::new(program.into());
        command.current_dir(folder).env_clear();
        for name in KEPT_VARIABLES {
            if let Some(value) = env::var_os(name) {
                command.env(name, value);
            }
        }
        // Temporary files then go away with the folder.
        for name in ["HOME", "TMPDIR", "TMP", "TEMP"] {
            command.env(name, folder);
        }
        command.env("LC_ALL", "C.UTF-8");
        // glibc would reserve 64 MiB of addresses for each thread, which `ulimit -v` may not allow.
        command.env("MALLOC_ARENA_MAX", "1");
        if let Some(readable) = &self.readable {
            confinement::apply(&mut command, readable, folder)?;
        }
        Ok(Launch { command, bounded_folder: Some(folder.to_owned()) })
    }
}

/// A tool that is on the `PATH`, and the folders that are installed with it. The tool may be a link
/// into another installation, as a virtual environment's Python is, and then both are needed.
fn toolchain_of(tool: &Path) -> Vec<PathBuf> {
    let search_path = env::var_os("PATH").unwrap_or_default();
    let mut candidates = env::split_paths(&search_path).map(|folder| folder.join(tool));
    let Some(found) = candidates.find(|path| path.is_file()) else { return Vec::new() };

    let mut paths = vec![found.clone()];
    for file in [found.canonicalize().unwrap_or_default(), found] {
        let bin = file.parent().filter(|folder| folder.ends_with("bin"));
        let Some(installation) = bin.and_then(Path::parent) else { continue };
        for part in entries(installation) {
            let name = part.file_name().unwrap_or_default().to_string_lossy();
            // A compiler may keep its own C library in a folder such as `x86_64-conda-linux-gnu`.
            if TOOLCHAIN_PARTS.contains(&&*name) || name.contains("-linux-") {
                paths.push(part);
            }
        }
    }
    paths
}

/// Adds `path` to `readable`. If a private folder is inside it, it adds all that is around that folder.
fn add_all_but(private: &[PathBuf], path: PathBuf, readable: &mut Vec<PathBuf>) {
    if private.contains(&path) {
        return;
    }
    if !private.iter().any(|folder| folder.starts_with(&path)) {
        return readable.push(path);
    }
    for inner in entries(&path).filter(|inner| !inner.is_symlink()) {
        add_all_but(private, inner, readable);
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

#[cfg(all(test, target_os = "linux", target_arch = "x86_64"))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[test]
    fn what_other_users_cannot_read_stays_closed() {
        let system = tempfile::tempdir().unwrap();
        let path = |name: &str| system.path().join(name);
        for name in ["hosts", "shadow", "ssl/certificate", "ssl/private/key"] {
            fs::create_dir_all(path(name).with_file_name("")).unwrap();
            fs::write(path(name), "").unwrap();
        }
        for (name, mode) in [
            ("hosts", 0o644),
            ("shadow", 0o640),
            ("ssl", 0o755),
            ("ssl/certificate", 0o644),
            ("ssl/private", 0o710),
        ] {
            fs::set_permissions(path(name), fs::Permissions::from_mode(mode)).unwrap();
        }

        let secrets = confinement::secrets_in(system.path(), usize::MAX);
        let mut readable = Vec::new();
        add_all_but(&secrets, system.path().into(), &mut readable);
        readable.sort();
        assert_eq!(readable, [path("hosts"), path("ssl/certificate")]);
    }
}
