//! Judges offer several standards, so a file is refused only if it builds under none.

use std::sync::OnceLock;
use std::{io, thread};

use bstr::ByteSlice;
use judge_stress::{Judge, OwnLimits};

use super::build::{Build, State};
use super::file::Source;
use super::language::Language;
use super::recipe::Recipe;
use super::sanitizers::Sanitized;
use super::tools;
use crate::error::Error;
use crate::progress;

pub(crate) struct Built {
    /// The first build that is ready, or else the refusal to show.
    pub(crate) build: Build,
    /// For after a pass. It has been tried only for the first standard, and holds `None` if it failed.
    pub(crate) sanitized: OnceLock<Option<Sanitized>>,
}

pub(crate) fn build(source: &Source, judge: &Judge, own: OwnLimits) -> Result<Built, Error> {
    let _progress = progress::show("building {spinner}");
    let mut builds = Language::of_file(&source.path)
        .map(|language| build_both(&first_recipe(language, source, judge, own)?, source));
    let first = builds.next().expect("a source has a language");
    if !first.as_ref().is_ok_and(|built| built.build.state == State::Ready)
        && let Some(mut second) = builds.next().transpose()?
        && second.build.state == State::Ready
    {
        second.build.refused_as.extend(first.map(|built| built.build.standard()));
        return Ok(second);
    }
    first
}

/// Side by side, since each build of C++ takes seconds, and no test can be disturbed yet.
fn build_both(recipe: &Recipe, source: &Source) -> Result<Built, Error> {
    thread::scope(|scope| {
        let sanitize = || Sanitized::for_pass(source, recipe);
        let helper = thread::Builder::new().spawn_scoped(scope, sanitize).ok();
        let build = build_with(recipe, source)?;
        let is_first = build.standard() == recipe.standard.name;
        let tried = helper.and_then(|helper| helper.join().ok()).filter(|_| is_first);
        Ok(Built { build, sanitized: tried.map(OnceLock::from).unwrap_or_default() })
    })
}

fn first_recipe(
    language: &'static Language,
    source: &Source,
    judge: &Judge,
    own: OwnLimits,
) -> Result<Recipe, Error> {
    let stem = source.path.file_stem().unwrap_or_default().to_string_lossy();
    let names = (language.names)(&source.text.to_str_lossy(), &stem)
        .map_err(|doubt| Error::at("cannot judge", &source.path)(io::Error::other(doubt)))?;
    let tool = tools::identify(language)?;
    Ok(Recipe {
        language,
        terms: judge.terms_for_file(tool.runtime, own),
        standard: language.standards[0],
        tool,
        online_judge: judge.online_judge,
        names,
        extension: language.extension(&source.path).expect("it has decided the language"),
    })
}

/// Tries each standard in turn.
fn build_with(recipe: &Recipe, source: &Source) -> Result<Build, Error> {
    let mut refusals: Vec<Build> = Vec::new();
    for &standard in recipe.language.standards {
        let mut build = Build::new(source, Recipe { standard, ..recipe.clone() })?;
        match build.state {
            State::Ready => {
                let fair = refusals.iter().filter(|other| other.require_working_tools().is_ok());
                build.refused_as = fair.map(Build::standard).collect();
                return Ok(build);
            }
            State::Refused => refusals.push(build),
            State::Over(_) => return if_fair(build),
        }
    }
    refusals.sort_by_key(|refusal| recipe.language.other_standard.is_in(&refusal.messages));
    let mut refusals = refusals.into_iter().map(if_fair);
    let first = refusals.next().expect("a language has a standard");
    first.or_else(|error| refusals.find(Result::is_ok).unwrap_or(Err(error)))
}

/// A refusal counts only if the same commands work for a program that does nothing.
fn if_fair(refusal: Build) -> Result<Build, Error> {
    refusal.require_working_tools().map(|()| refusal)
}
