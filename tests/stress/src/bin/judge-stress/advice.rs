//! What to type when a solution does not start.

use std::io::ErrorKind;
use std::path::Path;

use crate::error::{Error, show_path};

pub(crate) fn for_command(error: Error) -> Error {
    let Error::NotStarted { program, cause } = &error else { return error };
    match advice(program, cause.kind()) {
        Some(advice) => error.with_advice(advice),
        None => error,
    }
}

fn advice(program: &Path, error: ErrorKind) -> Option<String> {
    let name = show_path(program).to_string();
    if !program.is_file() {
        let is_command_line = error == ErrorKind::NotFound && name.contains(' ');
        return is_command_line
            .then(|| format!("No shell reads the command, so leave out the quotes: -- {name}"));
    }
    if let Some(advice) = advice_for_source(program, &name) {
        return Some(advice);
    }
    let is_bare_name = program.components().count() == 1;
    Some(match error {
        ErrorKind::NotFound if is_bare_name => {
            format!("A program in this folder needs its path: -- ./{name}")
        }
        ErrorKind::NotFound => "Its #! line names a missing program, or ends with CRLF.".into(),
        ErrorKind::PermissionDenied => format!("Make it executable: chmod +x {name}"),
        _ => "If it is a script, put its interpreter before it, or give it a #! line.".into(),
    })
}

fn advice_for_source(program: &Path, name: &str) -> Option<String> {
    let class = show_path(Path::new(program.file_stem()?));
    let interpret = |interpreter| format!("Name its interpreter: -- {interpreter} {name}");
    let compile = |compiler| format!("Compile it first: {compiler} -o mine {name}, then -- ./mine");
    Some(match program.extension()?.to_str()? {
        "py" => interpret("python3"),
        "js" => interpret("node"),
        "rb" => interpret("ruby"),
        "sh" => interpret("bash"),
        "jar" => interpret("java -jar"),
        "c" => compile("gcc -O2"),
        "cpp" | "cc" | "cxx" => compile("g++ -O2"),
        "rs" => compile("rustc -O"),
        "go" => compile("go build"),
        "java" => format!("Compile it first: javac -d . {name}, then -- java {class}"),
        "class" => format!("In its folder, name the class: -- java {class}"),
        _ => return None,
    })
}
