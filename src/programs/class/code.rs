//! A rough reading of C and Java: enough to see what a file defines, even one that does not compile.

use std::ops::Range;

/// The words that a parenthesis and a block can follow without making a function.
const STATEMENTS: [&str; 7] = ["catch", "for", "if", "switch", "synchronized", "try", "while"];

pub struct Code {
    text: String,
    /// Where each token is in the text. Comments and the preprocessor's lines have none.
    tokens: Vec<Range<usize>>,
    directives: Vec<Range<usize>>,
    /// For each token, how many braces are open around it.
    depths: Vec<usize>,
    functions: Vec<Function>,
}

/// A definition, or a prototype outside any block. Its ranges count tokens.
pub struct Function {
    pub name: String,
    /// What comes before the name, such as `static int`.
    pub head: Range<usize>,
    /// Without the parentheses.
    pub parameters: Range<usize>,
    /// Without the braces. A prototype has none.
    pub body: Option<Range<usize>>,
    pub is_nested: bool,
}

pub struct Include<'a> {
    pub path: &'a str,
    /// The last part of the path.
    pub file: &'a str,
    /// Whether it is in angle brackets.
    pub is_system: bool,
    /// The whole directive, in the text.
    pub span: Range<usize>,
}

/// A class, an enum, an interface or a record.
pub struct JavaType<'a> {
    pub name: &'a str,
    pub is_nested: bool,
    pub is_public: bool,
    /// The token of its keyword.
    pub start: usize,
}

/// A piece of the text, and what takes its place.
pub struct Edit {
    pub span: Range<usize>,
    pub text: String,
}

impl Code {
    pub fn new(text: String) -> Self {
        let (tokens, directives) = scan(&text);
        let mut code = Self { text, tokens, directives, depths: Vec::new(), functions: Vec::new() };
        let closings = code.match_brackets();
        code.functions =
            (0..code.tokens.len()).filter_map(|name| code.function_at(name, &closings)).collect();
        code
    }

    /// The token with this number, which is empty past the end.
    pub fn word(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |span| &self.text[span.clone()])
    }

    pub fn words_in(&self, range: Range<usize>) -> impl Iterator<Item = &str> + Clone {
        range.map(|index| self.word(index))
    }

    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.words_in(0..self.tokens.len())
    }

    /// The tokens without Java's `package` line, which only says where an IDE kept the file.
    pub fn words_after_package(&self) -> impl Iterator<Item = &str> + Clone {
        let start = self.statement_after("package", 0).map_or(0, |name| name.end + 1);
        self.words_in(start..self.tokens.len())
    }

    pub fn functions(&self) -> &[Function] {
        &self.functions
    }

    pub fn definitions(&self) -> impl Iterator<Item = &Function> {
        self.functions.iter().filter(|function| function.body.is_some())
    }

    /// Of several definitions with this name, it gives one that is in no class or block.
    pub fn definition(&self, name: &str) -> Option<&Function> {
        self.definitions().filter(|found| found.name == name).min_by_key(|found| found.is_nested)
    }

    pub fn directives(&self) -> impl Iterator<Item = &str> {
        self.directives.iter().map(|span| self.text[span.clone()].trim_end())
    }

    pub fn includes(&self) -> impl Iterator<Item = Include<'_>> {
        self.directives.iter().filter_map(|span| {
            let target = self.text[span.clone()][1..].trim().strip_prefix("include")?.trim();
            let path = target.strip_prefix(['"', '<'])?.split(['"', '>']).next()?;
            let file = path.rsplit(['/', '\\']).next()?.trim();
            Some(Include { path, file, is_system: target.starts_with('<'), span: span.clone() })
        })
    }

    pub fn package(&self) -> Option<String> {
        self.statement_after("package", 0).map(|name| self.words_in(name).collect())
    }

    /// Each without its spaces and without `static`, as in `java.util.*`.
    pub fn imports(&self) -> impl Iterator<Item = String> {
        let names =
            (0..self.tokens.len()).filter_map(|index| self.statement_after("import", index));
        names.map(|name| self.words_in(name).filter(|&word| word != "static").collect())
    }

    pub fn java_types(&self) -> impl Iterator<Item = JavaType<'_>> {
        (0..self.tokens.len()).filter_map(|index| {
            let is_keyword = matches!(self.word(index), "class" | "enum" | "interface" | "record");
            let name = self.word(index + 1);
            (is_keyword && is_name(name)).then(|| JavaType {
                name,
                start: index,
                is_nested: self.depths[index] > 0,
                is_public: self.words_in(self.head_before(index)).any(|word| word == "public"),
            })
        })
    }

    /// Edits that turn these tokens into spaces, so that every other keeps its line and column.
    pub fn erase(&self, tokens: Range<usize>) -> impl Iterator<Item = Edit> {
        self.tokens[tokens.start..tokens.end.min(self.tokens.len())].iter().map(|span| {
            let text = self.text[span.clone()].replace(|c| c != '\n', " ");
            Edit { span: span.clone(), text }
        })
    }

    pub fn insert_before(&self, token: usize, text: &str) -> Edit {
        let start = self.tokens[token].start;
        Edit { span: start..start, text: text.into() }
    }

    /// The text after these edits. An edit inside an earlier one is dropped.
    pub fn edited(&self, mut edits: Vec<Edit>) -> String {
        edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
        let mut text = String::new();
        let mut copied = 0;
        for edit in edits {
            if edit.span.start >= copied {
                text += &self.text[copied..edit.span.start];
                text += &edit.text;
                copied = edit.span.end;
            }
        }
        text + &self.text[copied..]
    }

    /// If the token at `index` is `keyword`, the tokens from there to the semicolon.
    fn statement_after(&self, keyword: &str, index: usize) -> Option<Range<usize>> {
        const MAX_TOKENS: usize = 64;
        if self.word(index) != keyword {
            return None;
        }
        let end = (index..index + MAX_TOKENS).find(|&end| self.word(end) == ";")?;
        Some(index + 1..end)
    }

    /// The tokens from the end of the last statement up to this one.
    fn head_before(&self, index: usize) -> Range<usize> {
        const MAX_TOKENS: usize = 64;
        let earliest = index.saturating_sub(MAX_TOKENS);
        let end_of_last = (earliest..index).rfind(|&at| matches!(self.word(at), ";" | "{" | "}"));
        end_of_last.map_or(earliest, |at| at + 1)..index
    }

    /// Fills in `depths`, and gives for each opening bracket the token that closes it, or the end.
    fn match_brackets(&mut self) -> Vec<usize> {
        let mut closings = vec![self.tokens.len(); self.tokens.len()];
        let mut parentheses = Vec::new();
        let mut braces = Vec::new();
        for index in 0..self.tokens.len() {
            self.depths.push(braces.len());
            let mut opening = None;
            match self.word(index) {
                "(" => parentheses.push(index),
                "{" => braces.push(index),
                ")" => opening = parentheses.pop(),
                "}" => opening = braces.pop(),
                _ => {}
            }
            if let Some(opening) = opening {
                closings[opening] = index;
            }
        }
        closings
    }

    fn function_at(&self, index: usize, closings: &[usize]) -> Option<Function> {
        let name = self.word(index);
        if self.word(index + 1) != "(" || !is_name(name) || STATEMENTS.contains(&name) {
            return None;
        }
        let parameters = index + 2..closings[index + 1];
        let mut next = parameters.end + 1;
        while self.word(next) == "throws"
            || self.word(next) == "," && self.word(next - 2) == "throws"
        {
            next += 2;
        }
        let is_nested = self.depths[index] > 0;
        let body = match self.word(next) {
            "{" => Some(next + 1..closings[next]),
            ";" if !is_nested => None,
            _ => return None,
        };
        Some(Function {
            name: name.into(),
            head: self.head_before(index),
            parameters,
            body,
            is_nested,
        })
    }
}

fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_alphabetic() || c == '_')
}

/// The tokens and the directives of a text.
fn scan(text: &str) -> (Vec<Range<usize>>, Vec<Range<usize>>) {
    let mut tokens = Vec::new();
    let mut directives = Vec::new();
    // How many conditionals are open since an `#if 0`, which students use as a comment.
    let mut disabled = 0;
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let span = start..start + length_of_first(rest, first);
        start = span.end;
        if first == '#' {
            let words: Vec<&str> = text[span.clone()][1..].split_whitespace().collect();
            match words[..] {
                ["if", "0"] => disabled += 1,
                ["if" | "ifdef" | "ifndef", ..] if disabled > 0 => disabled += 1,
                ["else" | "elif", ..] if disabled == 1 => disabled = 0,
                ["endif", ..] if disabled > 0 => disabled -= 1,
                _ if disabled == 0 => directives.push(span),
                _ => {}
            }
        } else if disabled == 0 && !first.is_whitespace() && !is_comment(rest) {
            tokens.push(span);
        }
    }
    (tokens, directives)
}

fn is_comment(text: &str) -> bool {
    text.starts_with("//") || text.starts_with("/*")
}

/// The length of the token, comment, directive or space with which a text starts.
fn length_of_first(text: &str, first: char) -> usize {
    let through = |skipped: usize, end: &str| {
        text[skipped..].find(end).map_or(text.len(), |at| skipped + at + end.len())
    };
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    match first {
        '/' if text.starts_with("//") => through(2, "\n"),
        '/' if text.starts_with("/*") => through(2, "*/"),
        '"' if text.starts_with(r#"""""#) => through(3, r#"""""#),
        '"' | '\'' => length_until(text, |rest| rest.starts_with([first, '\n']))
            .map_or(text.len(), |end| end + 1),
        '#' => length_until(text, |rest| rest.starts_with('\n') || is_comment(rest))
            .unwrap_or(text.len()),
        _ if is_in_word(first) => text.find(|c| !is_in_word(c)).unwrap_or(text.len()),
        _ => first.len_utf8(),
    }
}

/// The first place after the start where `is_end` holds for the rest, and no backslash escapes it.
fn length_until(text: &str, is_end: impl Fn(&str) -> bool) -> Option<usize> {
    let mut places = text.char_indices().skip(1);
    while let Some((place, c)) = places.next() {
        if c == '\\' {
            places.next();
        } else if is_end(&text[place..]) {
            return Some(place);
        }
    }
    None
}
