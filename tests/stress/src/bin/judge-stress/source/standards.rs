//! Judges offer several standards, so a file is refused only if it builds under none.

use super::build::{Build, State};
use super::file::Source;
use super::language::{Language, Recipe};
use super::tools;
use crate::error::Error;
use crate::limits::Memory;
use crate::progress;

/// The first build that is ready, or else the refusal to show.
pub(crate) fn build(source: &Source, memory: Memory) -> Result<Build, Error> {
    let _progress = progress::show("building {spinner}");
    let mut builds = Language::of(&source.path).map(|language| build_in(language, source, memory));
    let first = builds.next().expect("a source has a language");
    if !first.as_ref().is_ok_and(|build| build.state == State::Ready)
        && let Some(mut second) = builds.next().transpose()?
        && second.state == State::Ready
    {
        second.refused_as = first.ok().map(|build| build.standard());
        return Ok(second);
    }
    first
}

fn build_in(language: &'static Language, source: &Source, memory: Memory) -> Result<Build, Error> {
    let interpreter = tools::interpreter(language)?;
    let names = language.names(&source.path, &source.text);
    let recipe = Recipe { language, standard: language.standards[0], interpreter, memory, names };
    let mut refusals: Vec<Build> = Vec::new();
    for &standard in language.standards {
        let mut build = Build::new(source, Recipe { standard, ..recipe.clone() })?;
        match build.state {
            State::Ready => {
                let fair = refusals.iter().find(|other| other.require_working_tools().is_ok());
                build.refused_as = fair.map(Build::standard);
                return Ok(build);
            }
            State::Refused => refusals.push(build),
            State::Over(_) => return if_fair(build),
        }
    }
    if language.is_last_standard_wider {
        refusals.reverse();
    }
    let mut refusals = refusals.into_iter().map(if_fair);
    let first = refusals.next().expect("a language has a standard");
    first.or_else(|error| refusals.find(Result::is_ok).unwrap_or(Err(error)))
}

/// A refusal counts only if the same commands work for a program that does nothing.
fn if_fair(refusal: Build) -> Result<Build, Error> {
    refusal.require_working_tools().map(|()| refusal)
}
