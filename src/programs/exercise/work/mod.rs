//! Finding a student's work among his files, by what they define, and building it with our driver.

mod building;
mod signatures;

use std::collections::HashSet;

pub use self::building::Builder;
use super::exercises::EXERCISES;
use super::model::Exercise;
use crate::programs::class::code::Code;
use crate::programs::class::source::{Language, Source};

/// An exercise's kit, as it is before a student touches it.
pub struct Kit {
    exercise: &'static Exercise,
    header: Code,
    empty_c: Code,
    empty_java: Code,
    c_driver: Code,
    java_driver: Code,
}

/// One solution among a submission's files.
pub struct Version<'a> {
    /// The files that define what the driver calls. There is at least one.
    pub units: Vec<&'a Source<'a>>,
    /// Those, and the files that define what they use.
    pub sources: Vec<&'a Source<'a>>,
    /// The driver's functions that it does not define. Only C has any.
    pub missing: Vec<String>,
    /// Whether all of its functions are still empty.
    pub is_untouched: bool,
}

impl Version<'_> {
    /// It is the same for code that differs only in its spacing and its comments.
    pub fn digest(&self) -> [u8; 32] {
        let mut digests = Vec::new();
        for source in &self.sources {
            let directives =
                source.code.directives().flat_map(str::split_whitespace).collect::<String>();
            let words = source.code.words_after_package().collect::<Vec<_>>().join(" ");
            digests.push(hmac_sha256::Hash::hash((directives + &words).as_bytes()));
        }
        digests.sort_unstable();
        hmac_sha256::Hash::hash(digests.as_flattened())
    }
}

impl Kit {
    pub fn new(exercise: &'static Exercise) -> Self {
        Self {
            exercise,
            header: Code::new(exercise.c.header.text.into()),
            empty_c: Code::new(exercise.c.own.text.into()),
            empty_java: Code::new(exercise.java.own.text.into()),
            c_driver: Code::new(exercise.c.driver.text.into()),
            java_driver: Code::new(exercise.java.driver.text.into()),
        }
    }

    /// The solutions among these files. An untouched kit is one only if there is no other.
    pub fn versions_in<'a>(&self, sources: &'a [Source<'a>]) -> Vec<Version<'a>> {
        let providers = sources.iter().filter(|source| self.is_provider(source));
        let mut versions: Vec<Version> =
            providers.map(|source| self.version_around(source, sources)).collect();
        keep_if_any(&mut versions, |version| !version.is_untouched);
        keep_if_any(&mut versions, |version| {
            version.units.iter().all(|unit| unit.is_named_as_code)
        });
        // A test or a menu may have a function of its own with one of our names.
        keep_if_any(&mut versions, |version| 2 * version.missing.len() <= self.functions().count());
        versions
    }

    /// The exercise of which these files define a greater share than of this one.
    pub fn other_exercise_in(&self, sources: &[Source]) -> Option<&'static Exercise> {
        let own_share = self.share_defined_in(sources);
        if own_share > 0.5 {
            return None;
        }
        EXERCISES.into_iter().find(|&other| Self::new(other).share_defined_in(sources) > 0.5)
    }

    /// The student's copy of the driver, if he has changed it.
    pub fn changed_driver_in<'a>(&self, sources: &'a [Source<'a>]) -> Option<&'a Source<'a>> {
        let is_changed = |source: &&Source| {
            let Some(ours) = self.driver_named_as(source) else { return false };
            let theirs = source.code.words_after_package();
            // An editor may have spoilt the accents of a message.
            theirs.clone().count() != ours.words().count()
                || ours.words().zip(theirs).any(|(ours, theirs)| ours.is_ascii() && ours != theirs)
        };
        sources.iter().find(is_changed)
    }

    /// Whether a file may hold work that the driver cannot call.
    pub fn is_unknown_work(&self, source: &Source) -> bool {
        source.is_named_as_code
            && !self.is_provider(source)
            && self.driver_named_as(source).is_none()
            && source.code.definitions().any(|function| function.name != "main")
    }

    pub fn functions(&self) -> impl Iterator<Item = &str> + Clone {
        self.header.functions().iter().map(|function| &*function.name)
    }

    pub fn java_class(&self) -> &'static str {
        self.exercise.java.own.name.trim_end_matches(".java")
    }

    fn driver_named_as(&self, source: &Source) -> Option<&Code> {
        match source.language {
            Language::C => ["main.c", "main.cpp"]
                .iter()
                .any(|name| source.has_name(name))
                .then_some(&self.c_driver),
            Language::Java => {
                source.has_name(self.exercise.java.driver.name).then_some(&self.java_driver)
            }
        }
    }

    fn share_defined_in(&self, sources: &[Source]) -> f64 {
        if sources
            .iter()
            .any(|source| source.language == Language::Java && self.is_provider(source))
        {
            return 1.0;
        }
        let in_c = sources.iter().filter(|source| source.language == Language::C);
        let is_defined =
            |name: &&str| in_c.clone().any(|source| source.code.definition(name).is_some());
        self.functions().filter(is_defined).count() as f64 / self.functions().count() as f64
    }

    /// Whether the file defines something that the driver calls.
    fn is_provider(&self, source: &Source) -> bool {
        match source.language {
            Language::C => self.functions().any(|name| source.code.definition(name).is_some()),
            Language::Java => source
                .code
                .java_types()
                .any(|found| !found.is_nested && found.name == self.java_class()),
        }
    }

    /// In C the functions may be spread over several files, so the nearest ones complete this one.
    fn version_around<'a>(&self, first: &'a Source<'a>, sources: &'a [Source<'a>]) -> Version<'a> {
        let neighbors = first.neighbors(sources);
        let mut units = vec![first];
        let is_defined = |units: &[&Source], name: &str| {
            units.iter().any(|unit| unit.code.definition(name).is_some())
        };
        let mut missing = Vec::new();
        if first.language == Language::C {
            for &other in neighbors.iter().filter(|other| self.is_provider(other)) {
                if !self
                    .functions()
                    .any(|name| is_defined(&units, name) && is_defined(&[other], name))
                {
                    units.push(other);
                }
            }
            missing.extend(
                self.functions().filter(|name| !is_defined(&units, name)).map(String::from),
            );
        }

        let mut used = units.clone();
        let mut names = HashSet::new();
        for &other in neighbors.iter().filter(|other| other.is_named_as_code) {
            let is_nearest_copy = names.insert(other.name().to_lowercase());
            if is_nearest_copy
                && !self.is_provider(other)
                && !other.code.words().eq(self.header.words())
                && units.iter().any(|unit| unit.uses(other))
            {
                used.push(other);
            }
        }
        let is_untouched = units.iter().all(|unit| self.is_untouched(unit));
        Version { units, sources: used, missing, is_untouched }
    }

    /// Whether each of the kit's functions in it has nothing that the empty one lacks.
    fn is_untouched(&self, source: &Source) -> bool {
        let empty = if source.language == Language::C { &self.empty_c } else { &self.empty_java };
        source.code.definitions().all(|function| {
            let Some(ours) = empty.definition(&function.name) else {
                return function.name == "main";
            };
            let our_words = empty.words_in(ours.body.clone().unwrap_or_default());
            let mut words = source.code.words_in(function.body.clone().unwrap_or_default());
            words.all(|word| our_words.clone().any(|ours| ours == word))
        })
    }
}

fn keep_if_any<T>(items: &mut Vec<T>, is_better: impl Fn(&T) -> bool) {
    if items.iter().any(&is_better) {
        items.retain(is_better);
    }
}
