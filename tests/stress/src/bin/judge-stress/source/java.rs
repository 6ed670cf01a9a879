//! Finds out what a Java file has to be called, and which of its classes to start.

use itertools::Itertools;

use super::language::Names;
use crate::pattern::Pattern;

/// Comments, text blocks, strings and characters are matched first, so that their words do not count.
const TOKEN: Pattern = Pattern(
    r#"(?sx)
    //[^\r\n]* | /\*.*?\*/ | """(?:\\.|.)*?""" | "(?:\\.|.)*?" | '(?:\\.|.)*?'
    | ( [\w$\x80-\xFF]+ | \S )"#,
);

/// All of a compact source file is one class, named after the file and unlike those within it.
const COMPACT: &str = "CompactSource";

#[derive(Default)]
struct Outline<'a> {
    /// With a dot at its end, unless it is empty.
    package: String,
    first_class: Option<&'a str>,
    public_class: Option<&'a str>,
    mains: Vec<Main>,
}

/// A method called `main`.
struct Main {
    /// Such as `Outer$Inner`. It is empty in a compact source file.
    class: String,
    /// Whether it is static and takes strings. Only recent versions of Java can start any other.
    is_classic: bool,
}

/// `stem` is that of the user's file. It fails if several classes are equally likely to be the start.
pub(super) fn names(text: &str, stem: &str) -> Result<Names, String> {
    let outline = outline(&TOKEN.captures(text.as_bytes()));
    if outline.mains.iter().any(|main| main.class.is_empty()) {
        let caveat = Some("its main is outside any class, which needs Java 25");
        return Ok(Names { stem: COMPACT.into(), entry: COMPACT.into(), caveat });
    }
    let likely_names = [outline.public_class, Some("Main"), Some(stem)];
    let rank = |main: &&Main| (main.is_classic, likely_names.map(|name| name == Some(&main.class)));
    let likeliest = outline.mains.iter().max_set_by_key(rank);
    let class = match likeliest.iter().map(|main| &*main.class).unique().at_most_one() {
        Ok(class) => class.or(outline.public_class).or(outline.first_class).unwrap_or("Main"),
        Err(mut classes) => {
            let classes = classes.join(" and ");
            return Err(format!("{classes} each have a main, so call the one to start Main"));
        }
    };
    Ok(Names {
        stem: outline.public_class.unwrap_or("Main").into(),
        entry: format!("{}{class}", outline.package),
        caveat: None,
    })
}

fn outline<'a>(tokens: &[&'a str]) -> Outline<'a> {
    let mut outline = Outline::default();
    // For each brace that is open, the class whose body it starts, if any.
    let mut scopes = Vec::new();
    for heading in tokens.split_inclusive(|token| matches!(*token, "{" | "}" | ";")) {
        match heading {
            ["package", name @ .., ";"] => outline.package = name.concat() + ".",
            [.., "{"] => {
                let class = declared_class(heading);
                if scopes.is_empty() {
                    outline.first_class = outline.first_class.or(class);
                    if heading.contains(&"public") {
                        outline.public_class = outline.public_class.or(class);
                    }
                }
                outline.mains.extend(declared_main(heading, &scopes));
                scopes.push(class);
            }
            [.., "}"] => drop(scopes.pop()),
            _ => {}
        }
    }
    outline
}

fn declared_class<'a>(heading: &[&'a str]) -> Option<&'a str> {
    heading.windows(3).find_map(|words| match *words {
        ["class" | "interface" | "enum", name, _] | ["record", name, "(" | "<"] => {
            // In `Main.class`, a sign follows.
            name.starts_with(|first: char| first.is_alphabetic() || "_$".contains(first))
                .then_some(name)
        }
        _ => None,
    })
}

/// A class within a method cannot be started.
fn declared_main(heading: &[&str], scopes: &[Option<&str>]) -> Option<Main> {
    if !heading.windows(3).contains(&&["void", "main", "("][..]) {
        return None;
    }
    let classes: Vec<_> = scopes.iter().copied().collect::<Option<_>>()?;
    let class = classes.join("$");
    Some(Main { class, is_classic: heading.contains(&"static") && heading.contains(&"String") })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_come_from_the_code_alone() {
        for (text, for_file, main) in [
            ("class Main { MAIN }", "Main", "Main"),
            ("public final class Lösning<T> { MAIN }", "Lösning", "Lösning"),
            ("package a . b;import c.d; public\r\nclass X{MAIN}", "X", "a.b.X"),
            ("class Helper { int[] a = {1}; } class Last { MAIN }", "Main", "Last"),
            ("public class Helper { } class Other { MAIN }", "Helper", "Other"),
            ("public class X { MAIN } class Main { MAIN }", "X", "X"),
            ("class Main { MAIN } class ann { MAIN }", "Main", "Main"),
            ("class ann { MAIN } class Test { MAIN }", "Main", "ann"),
            ("public class X { void main() {} } class Y { MAIN }", "X", "Y"),
            ("class X { public static class Y { MAIN } }", "Main", "X$Y"),
            ("class X { MAIN void f() { class Y { MAIN } } }", "Main", "X"),
            ("record P(int x) {} public record R(int y) { MAIN }", "R", "R"),
            ("@A({1}) @B(X.class) public enum E { ONE; MAIN }", "E", "E"),
            ("// public class A {\n/* package b; */ class C { MAIN }", "Main", "C"),
            (r#"class A { char c = '}', d = '"'; String s = "\"}//"; MAIN }"#, "Main", "A"),
            ("class A { String s = \"\"\"\n\" }\\\"\"\" }\"\"\"; MAIN }", "Main", "A"),
            ("public record Main() {} void main() {}", COMPACT, COMPACT),
            ("class Empty {}", "Main", "Empty"),
            ("}} public class", "Main", "Main"),
        ] {
            let text = text.replace("MAIN", "public static void main(String[] args) { }");
            let names = names(&text, "ann").unwrap();
            assert_eq!((&*names.stem, &*names.entry), (for_file, main), "{text}");
        }
    }
}
