//! Writes a sentence as CoNLL-U.

use std::fmt::{self, Display, Formatter};

use super::Sentence;
use super::table::{Columns, Head};

impl Sentence {
    /// Its comments and rows as CoNLL-U, with the blank line that ends them.
    ///
    /// ```
    /// use sentplan_syntax::{Sentence, Word};
    ///
    /// let sentence = Sentence::from_words([Word::new("Stop").root()])?;
    /// assert_eq!(sentence.conllu().to_string(), "1\tStop\t_\t_\t_\t_\t0\troot\t_\t_\n\n");
    /// # Ok::<(), sentplan_syntax::WordError>(())
    /// ```
    pub fn conllu(&self) -> impl Display {
        Conllu(self)
    }
}

struct Conllu<'a>(&'a Sentence);

impl Display for Conllu<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (sentence, text) = (self.0, &self.0.table.text);
        for comment in &sentence.comments {
            writeln!(f, "#{}", comment.of(text))?;
        }
        let mut extras = sentence.extras.iter().peekable();
        let mut tokens = sentence.tokens();
        for position in 0..=tokens.len() {
            while let Some(row) = extras.next_if(|row| row.position == position) {
                write_row(
                    f,
                    row.id.of(text),
                    row.columns.map(|span| span.of(text)),
                    Head::Unknown,
                )?;
            }
            if let Some(token) = tokens.next() {
                write_row(f, position + 1, token.columns(), token.head())?;
            }
        }
        writeln!(f)
    }
}

fn write_row(
    f: &mut Formatter<'_>,
    id: impl Display,
    columns: Columns<&str>,
    head: Head,
) -> fmt::Result {
    let Columns { form, lemma, upos, xpos, features, relation, enhanced, misc } =
        columns.map(|value| if value.is_empty() { "_" } else { value });
    write!(f, "{id}\t{form}\t{lemma}\t{upos}\t{xpos}\t{features}\t")?;
    match head {
        Head::Root => write!(f, "0")?,
        Head::Token(index) => write!(f, "{}", index + 1)?,
        Head::Unknown => write!(f, "_")?,
    }
    writeln!(f, "\t{relation}\t{enhanced}\t{misc}")
}
