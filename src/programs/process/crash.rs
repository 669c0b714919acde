//! What a bot's standard error says about its crash.

/// How many lines are shown, and how many characters of each.
const SHOWN_LINES: usize = 20;
const SHOWN_CHARS: usize = 500;

#[derive(Debug)]
pub struct Errors {
    /// The last lines that are not blank.
    pub lines: Vec<String>,
    /// The line that best names the error.
    pub headline: Option<String>,
}

impl Errors {
    pub fn new(text: &str) -> Self {
        let lines = text.lines().map(str::trim_end).filter(|line| !line.is_empty());
        let mut lines: Vec<String> = lines
            .map(|line| line.replace('\t', "    ").chars().take(SHOWN_CHARS).collect())
            .collect();
        let named = lines.iter().rposition(|line| names_an_error(line));
        let headline = match (named, &lines[..]) {
            (Some(index), _) => Some(lines[index].clone()),
            // Windows' `cmd` breaks its message about an unknown command in two.
            (None, [.., first, second]) if first.starts_with('\'') => {
                Some(format!("{first} {second}"))
            }
            (None, _) => lines.last().cloned(),
        };
        // Java names the error first, and then lists any number of calls.
        let first = lines.len().saturating_sub(SHOWN_LINES);
        let above = named.filter(|&index| index < first).map(|i| [lines[i].clone(), "...".into()]);
        lines.splice(..first, above.into_iter().flatten());
        Self { lines, headline }
    }

    /// What the same crash has in every game: its calls, which are indented, and its headline. Of the
    /// headline's numbers only those of a place count, as in `main.rs:7:5`.
    pub fn signature(&self) -> String {
        let calls = self.lines.iter().filter(|line| line.starts_with(' '));
        let mut signature: String = calls.cloned().collect();
        let mut is_place = false;
        for c in self.headline.iter().flat_map(|line| line.chars()) {
            is_place = c == ':' || is_place && c.is_ascii_digit();
            signature.extend((is_place || !c.is_ascii_digit()).then_some(c));
        }
        signature
    }
}

fn names_an_error(line: &str) -> bool {
    let words = ["Error", "Exception", "error", "panic"];
    !line.starts_with(' ') && words.iter().any(|word| line.contains(word))
}
