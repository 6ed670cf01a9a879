//! What is known of a language.

use std::path::Path;

use judge_stress::{Memory, Runtime};

use crate::pattern::Pattern;

/// Its commands are split at blanks, and a recipe fills in their words in braces.
pub(crate) struct Language {
    pub(super) name: &'static str,
    pub(super) extensions: &'static [&'static str],
    /// The programs that mark a user's own command as one in this language, without their versions.
    pub(super) programs: &'static [&'static str],
    pub(crate) runtime: Runtime,
    /// What its runtime takes beside its heap. A heap that leaves it so much is collected before its
    /// garbage goes over the memory limit.
    pub(super) margin: Memory,

    /// What to install for it.
    pub(super) tools: &'static str,
    pub(super) interpreter: Option<Interpreter>,
    /// The starts of the variables that change how its tools work, but not which are found.
    pub(super) settings: &'static str,
    /// The command that shows if its tool is another by the same name: clang or `PyPy`.
    pub(super) version: Option<&'static str>,
    /// They make clang take what GCC just warns of.
    pub(super) clang_flags: &'static str,
    /// Whether clang may bring a library of its own, whose containers are larger than GCC's.
    pub(crate) has_clang_library: bool,

    /// For a script, this checks the syntax.
    pub(super) build: &'static str,
    pub(super) run: &'static str,
    /// If it has sanitizers, the flag that their build needs in this language alone.
    pub(super) sanitizer_flag: Option<&'static str>,
    /// In the order in which they are tried.
    pub(super) standards: &'static [Standard],
    /// Takes the source's text and its file's stem. It may not be able to tell where to start.
    pub(super) names: fn(&str, &str) -> Result<Names, String>,
    /// Whether its tools refuse a file with another name, or with a byte order mark.
    pub(super) is_picky: bool,
    /// Files that go beside the source: the path and the text of each.
    pub(super) companions: &'static [(&'static str, &'static str)],
    /// A program that does nothing, to try the tools with.
    pub(super) empty_program: &'static str,
    /// An error in a text that the build command would miss.
    pub(super) missed_error: fn(&[u8]) -> Option<String>,

    /// In a build's messages: the file is written for another standard, whose errors are the true ones.
    pub(super) other_standard: Pattern,
    /// In a warning: most right solutions get it too.
    pub(crate) common_warning: Pattern,
    /// In any message: a file is lacking. The group is its name, with or without the extension.
    pub(super) missing_file: Pattern,
    /// On standard error: the heap has reached the memory limit.
    pub(crate) full_heap: Pattern,
    /// On standard error: a thread has died, though the program may exit with 0.
    pub(crate) dead_thread: Pattern,
    /// In the source: its output is lost unless it is flushed.
    pub(crate) buffer: Pattern,
}

pub(super) struct Interpreter {
    /// What a user types to start it.
    pub(super) command: fn() -> &'static str,
    /// The arguments that make it print its own path.
    pub(super) locate: &'static str,
}

#[derive(Clone, Copy)]
pub(super) struct Standard {
    pub(super) name: &'static str,
    pub(super) setting: &'static str,
}

#[derive(Clone, Default)]
pub(super) struct Names {
    /// What the source's copy is called, without an extension.
    pub(super) stem: String,
    /// Where the program starts, if the run command has to say so.
    pub(super) entry: String,
    /// What a judge may have against that.
    pub(super) caveat: Option<&'static str>,
}

impl Language {
    /// What a row has unless it says otherwise.
    pub(super) const USUAL: Self = Self {
        name: "",
        extensions: &[],
        programs: &[],
        runtime: Runtime::Native,
        margin: Memory(0),
        tools: "",
        interpreter: None,
        settings: "",
        version: None,
        clang_flags: "",
        has_clang_library: false,
        build: "",
        run: "{folder}/{program}",
        sanitizer_flag: None,
        standards: &[Standard { name: "", setting: "" }],
        // The user's own name may be a module's, such as `random.py`, or one that a compiler refuses.
        names: |_, _| Ok(Names { stem: "solution".into(), ..Names::default() }),
        is_picky: false,
        companions: &[],
        empty_program: "",
        missed_error: |_| None,
        other_standard: Pattern::NONE,
        common_warning: Pattern::NONE,
        missing_file: Pattern::NONE,
        full_heap: Pattern::NONE,
        dead_thread: Pattern::NONE,
        buffer: Pattern::NONE,
    };

    /// The one of its extensions that `file` has, in any letter case.
    pub(crate) fn extension(&self, file: &Path) -> Option<&'static str> {
        let found = file.extension()?;
        let mut extensions = self.extensions.iter().copied();
        extensions.find(|&own| found == own || found.to_ascii_lowercase() == own)
    }
}
