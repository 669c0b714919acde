//! Texts in Brazilian Portuguese and in English. Users find these items in [`words`](crate::words).
//!
//! A text is written where it is used, with its two languages side by side and Portuguese first.
//! `message!` writes it. Where a fixed `&'static str` is needed, the same pair goes to [`Lang::pick`].

use std::borrow::Cow;
use std::error::Error;
use std::fmt::{self, Write};
use std::io;
use std::ops::Deref;

/// A [`Message`](crate::words::Message) from two format strings: Portuguese, and then English.
///
/// A named argument must be another message or an error, and is written in the language around it.
///
/// ```
/// use fliperama::words::Lang;
///
/// let name = "a.lay";
/// let cause = fliperama::message!("está vazio", "it is empty");
/// let message = fliperama::message!("erro em {name}: {cause}", "error in {name}: {cause}", cause = cause);
/// assert_eq!(message.text(Lang::Pt), "erro em a.lay: está vazio");
/// ```
#[macro_export]
macro_rules! message {
    ($portuguese:literal, $english:literal $(, $name:ident = $part:expr)* $(,)?) => {{
        $(let $name = {
            #[allow(unused_imports, reason = "a `dyn Explain` needs no import")]
            use $crate::words::Explain as _;
            $part.message()
        };)*
        $crate::words::Message::formatted(
            format_args!($portuguese $(, $name = $name.text($crate::words::Lang::Pt))*),
            format_args!($english $(, $name = $name.text($crate::words::Lang::En))*),
        )
    }};
}

/// Implements `Display`, in English, and `Error` for a type that implements [`Explain`].
macro_rules! error_in_english {
    ($error:ty) => {
        impl std::fmt::Display for $error {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(Explain::message(self).text($crate::language::Lang::En))
            }
        }

        impl std::error::Error for $error {}
    };
}

/// The language spoken to the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Lang {
    /// Brazilian Portuguese.
    #[default]
    Pt,
    /// English.
    En,
}

impl Lang {
    /// Returns the argument that is in this language.
    pub fn pick<T>(self, portuguese: T, english: T) -> T {
        match self {
            Self::Pt => portuguese,
            Self::En => english,
        }
    }
}

/// An error that can be told in either language. Every error of this crate is one. So is
/// [`Message`], for which `explain` gives an ordinary text in one language.
///
/// ```
/// use fliperama::words::{Explain, Lang};
///
/// let error = "%P %".parse::<fliperama::maze::Maze>().unwrap_err();
/// assert_eq!(error.explain(Lang::Pt), "o labirinto não tem nenhuma fruta (. ou o)");
/// assert_eq!(error.explain(Lang::En), error.to_string());
/// ```
pub trait Explain: Error + Send + Sync {
    /// What went wrong, in one language. In English it is the same as `to_string`.
    fn explain(&self, lang: Lang) -> String {
        self.message().text(lang).to_owned()
    }

    /// What went wrong, in both languages.
    fn message(&self) -> Message;
}

impl<E: Explain + 'static> From<E> for Box<dyn Explain> {
    fn from(error: E) -> Self {
        Box::new(error)
    }
}

/// A text in both languages, such as [`message!`](crate::message) writes. It displays in English.
///
/// ```
/// use fliperama::words::{Lang, Message};
///
/// let message = Message::new(|lang| lang.pick("olá", "hello"));
/// assert_eq!(message.text(Lang::Pt), "olá");
/// assert_eq!(message.to_string(), "hello");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    portuguese: Cow<'static, str>,
    english: Cow<'static, str>,
}

impl Message {
    /// Asks `text` for each language.
    pub fn new<T: Into<String>>(text: impl Fn(Lang) -> T) -> Self {
        Self {
            portuguese: Cow::Owned(text(Lang::Pt).into()),
            english: Cow::Owned(text(Lang::En).into()),
        }
    }

    /// `message!` calls this. It does not abort when memory runs out, because the C API must be able
    /// to report that error.
    #[doc(hidden)]
    pub fn formatted(portuguese: fmt::Arguments<'_>, english: fmt::Arguments<'_>) -> Self {
        match (try_format(portuguese), try_format(english)) {
            (Some(portuguese), Some(english)) => Self { portuguese, english },
            _ => message!("não há memória suficiente", "there is not enough memory"),
        }
    }

    /// Puts a name in front of it, such as a file's or a flag's: "name: text".
    #[must_use]
    pub fn prefixed_with(self, name: impl fmt::Display) -> Self {
        message!("{name}: {text}", "{name}: {text}", text = self)
    }

    /// The text in one language.
    pub fn text(&self, lang: Lang) -> &str {
        lang.pick(&self.portuguese, &self.english)
    }
}

impl Explain for Message {
    fn message(&self) -> Message {
        match (&self.portuguese, &self.english) {
            (Cow::Borrowed(_), Cow::Borrowed(_)) => self.clone(),
            // `clone` would abort if memory ran out, but `message!` does not.
            (portuguese, english) => message!("{portuguese}", "{english}"),
        }
    }
}

error_in_english!(Message);

/// The English text, which is also what it displays.
impl Deref for Message {
    type Target = str;

    fn deref(&self) -> &str {
        &self.english
    }
}

/// Returns `None` if memory runs out. A text without arguments needs no allocation.
fn try_format(arguments: fmt::Arguments<'_>) -> Option<Cow<'static, str>> {
    struct Buffer(String);

    impl Write for Buffer {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0.try_reserve(text.len()).map_err(|_| fmt::Error)?;
            self.0.write_str(text)
        }
    }

    if let Some(literal) = arguments.as_str() {
        return Some(literal.into());
    }
    let mut buffer = Buffer(String::new());
    buffer.write_fmt(arguments).ok()?;
    Some(buffer.0.into())
}

/// The English text is the operating system's own message.
impl Explain for io::Error {
    fn message(&self) -> Message {
        use io::ErrorKind::*;
        if let Some(message) = self.get_ref().and_then(|inner| inner.downcast_ref::<Message>()) {
            return message.clone();
        }
        match self.kind() {
            NotFound => message!("o arquivo ou a pasta não existe", "{self}"),
            PermissionDenied => message!("falta permissão", "{self}"),
            AlreadyExists => message!("já existe um arquivo com esse nome", "{self}"),
            IsADirectory => message!("é uma pasta, e não um arquivo", "{self}"),
            NotADirectory => message!("uma parte do caminho não é uma pasta", "{self}"),
            InvalidFilename => message!("o nome é inválido ou longo demais", "{self}"),
            ReadOnlyFilesystem => message!("o disco só permite leitura", "{self}"),
            StorageFull | QuotaExceeded => message!("não há espaço no disco", "{self}"),
            FileTooLarge => message!("o arquivo passou do tamanho permitido", "{self}"),
            OutOfMemory => message!("não há memória suficiente", "{self}"),
            _ => message!("o sistema informou um erro: {self}", "{self}"),
        }
    }
}
