//! Building Java. Each file is put where its `package` line and its class say, whatever its own name
//! and folder, and `javac` takes from there what it needs.

use std::collections::BTreeMap;
use std::path::Path;

use super::{Build, Built, Fault, Unbuilt};
use crate::programs::class::Compiler;
use crate::programs::class::code::Code;
use crate::programs::class::names::safe_name;
use crate::programs::class::run::Run;
use crate::programs::class::source::Source;
use crate::programs::class::toolchain::{Dialect, Kind};
use crate::programs::files;

/// A class of ours with a `main`. It is put in the student's package.
pub struct Driver {
    pub class: &'static str,
    pub text: String,
}

/// Builds `unit`, and whichever of the other `sources` it needs. With a `driver`, any `main` of the
/// student's is emptied. Without one, `unit` has the program's `main`.
pub fn build<'a>(
    compiler: &'a Compiler,
    unit: &Source,
    sources: &[Source],
    driver: Option<&Driver>,
) -> Build<'a> {
    let scratch = files::scratch_folder()?;
    let folder = scratch.path();
    let mut placed: BTreeMap<String, &Source> = BTreeMap::new();
    let others = unit.neighbors(sources).into_iter().filter(|source| source.is_named_as_code);
    for source in std::iter::once(unit).chain(others) {
        if let Some(path) = path_of(&source.code) {
            placed.entry(path).or_insert(source);
        }
    }
    for (path, &source) in &placed {
        let keeps_main = driver.is_none() && source == unit;
        files::write_scratch(&folder.join(path), text_of(&source.code, keeps_main))?;
    }

    let mut roots = Vec::from_iter(path_of(&unit.code));
    roots.extend(hidden_helpers(unit, sources, &placed));
    let package = unit.code.package();
    let class = match driver {
        Some(driver) => {
            let package_line = package.as_ref().map(|name| format!("package {name}; "));
            let file = format!("{}.java", driver.class);
            files::write_scratch(
                &folder.join(&file),
                package_line.unwrap_or_default() + &driver.text,
            )?;
            roots.push(file);
            driver.class
        }
        None => class_with_main(&unit.code).unwrap_or_default(),
    };

    let mut run = compiler.compile_java(folder, &roots)?;
    if !run.has_succeeded() {
        // The error is the student's only if our program compiles, and then his still does not.
        compiler.check_compiling(Dialect::C)?;
        run = compiler.compile_java(folder, &roots)?;
    }
    if !run.has_succeeded() {
        return Ok(Err(explain(&run, compiler, &placed, driver)));
    }
    let is_compiled = |path: &String| folder.join(path).with_extension("class").exists();
    let compiled = placed.iter().filter(|(path, _)| is_compiled(path));
    Ok(Ok(Built {
        compiler,
        main_class: package.map_or(class.into(), |package| format!("{package}.{class}")),
        warnings: String::new(),
        files: compiled.map(|(_, source)| source.path().to_owned()).collect(),
        folder: scratch,
        is_checked_against_driver: true,
    }))
}

/// Where `javac` looks for a file, unless it declares no class.
fn path_of(code: &Code) -> Option<String> {
    let top_types = code.java_types().filter(|found| !found.is_nested);
    let class = top_types.min_by_key(|found| !found.is_public)?.name;
    let package = code.package().unwrap_or_default();
    let mut names: Vec<String> = package.split_terminator('.').map(safe_name).collect();
    names.push(safe_name(class) + ".java");
    Some(names.join("/"))
}

fn text_of(code: &Code, keeps_main: bool) -> String {
    let mains = code.definitions().filter(|function| function.name == "main" && !keeps_main);
    code.edited(mains.flat_map(|main| code.erase(main.body.clone().unwrap_or_default())).collect())
}

/// The files with a class that `unit` uses, and after which no file is named. `javac` would not find those.
fn hidden_helpers(
    unit: &Source,
    sources: &[Source],
    placed: &BTreeMap<String, &Source>,
) -> Vec<String> {
    let mut paths = Vec::new();
    let mut found_classes = Vec::new();
    for source in unit.neighbors(sources) {
        let Some(path) = path_of(&source.code).filter(|path| placed.get(path) == Some(&source))
        else {
            continue;
        };
        for class in
            source.code.java_types().filter(|found| !found.is_nested).map(|found| found.name)
        {
            let has_file =
                placed.keys().any(|path| Path::new(path).ends_with(format!("{class}.java")));
            if !has_file && !found_classes.contains(&class) && unit.needs_type(class) {
                found_classes.push(class);
                paths.push(path.clone());
            }
        }
    }
    paths
}

fn class_with_main(code: &Code) -> Option<&str> {
    let main = code.definition("main")?;
    let before =
        code.java_types().filter(|found| !found.is_nested && found.start < main.parameters.start);
    before.last().map(|found| found.name)
}

/// Tells a mistake from the use of something that the student's own machine has.
fn explain(
    run: &Run,
    compiler: &Compiler,
    placed: &BTreeMap<String, &Source>,
    driver: Option<&Driver>,
) -> Unbuilt {
    let errors: Vec<&str> = run.errors.lines().filter(|line| line.contains(": error: ")).collect();
    let is_in_driver = |line: &&str| {
        driver.is_some_and(|driver| line.contains(&format!("{}.java:", driver.class)))
    };
    let fits = errors.is_empty() || !errors.iter().all(is_in_driver);
    let unbuilt = Unbuilt::after(run, if fits { Fault::Compiling } else { Fault::Misfit });

    if compiler.kind == Kind::OlderJava {
        return unbuilt.for_lack_of("Java 17");
    }
    if errors.iter().any(|line| line.contains("-source 17") || line.contains("preview feature")) {
        return unbuilt.for_lack_of("Java > 17");
    }
    let is_library = |import: &String| {
        let package = import.rsplit_once('.').map_or("", |(package, _)| package);
        let is_missing =
            errors.iter().any(|line| line.contains(&format!("package {package} does not exist")));
        is_missing && !import.starts_with("java.")
    };
    match placed.values().flat_map(|source| source.code.imports()).find(is_library) {
        Some(import) => unbuilt.for_lack_of(&import),
        None => unbuilt,
    }
}
