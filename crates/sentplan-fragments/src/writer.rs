use std::fmt::Display;
use std::io::{self, Write};

use crate::sentence::ExtraRow;
use crate::table::{Columns, Table};
use crate::{Fragment, Head, Sentence};

/// Writes sentences and fragments as CoNLL-U. Give it a buffered output.
///
/// ```
/// use sentplan_fragments::{ConllWriter, Sentence, Word};
///
/// let mut output = Vec::new();
/// let mut writer = ConllWriter::new(&mut output);
/// writer.write_comment("sent_id", 1)?;
/// writer.write_sentence(&Sentence::from_words([Word::new("Stop").root()])?)?;
/// assert_eq!(output, b"# sent_id = 1\n1\tStop\t_\t_\t_\t_\t0\troot\t_\t_\n\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct ConllWriter<W> {
    output: W,
}

impl<W: Write> ConllWriter<W> {
    /// Writes to `output`.
    pub fn new(output: W) -> Self {
        Self { output }
    }

    /// Writes `# key = value` above the next sentence or fragment. Line breaks become spaces.
    ///
    /// # Errors
    /// If the output fails.
    pub fn write_comment(&mut self, key: &str, value: impl Display) -> io::Result<()> {
        let comment = format!("{key} = {value}").replace(['\n', '\r'], " ");
        writeln!(self.output, "# {comment}")
    }

    /// Writes a sentence with its comments, multiword tokens and empty nodes.
    ///
    /// # Errors
    /// If the output fails.
    pub fn write_sentence(&mut self, sentence: &Sentence) -> io::Result<()> {
        for comment in &sentence.comments {
            writeln!(self.output, "#{}", comment.of(&sentence.table.text))?;
        }
        self.write_rows(&sentence.table, &sentence.extras)
    }

    /// Writes a fragment under its `# text` comment.
    ///
    /// # Errors
    /// If the output fails.
    pub fn write_fragment(&mut self, fragment: &Fragment) -> io::Result<()> {
        self.write_comment("text", fragment)?;
        self.write_rows(&fragment.table, &[])
    }

    /// Hands the output back, so that it can be flushed.
    pub fn into_inner(self) -> W {
        self.output
    }

    fn write_rows(&mut self, table: &Table, extras: &[ExtraRow]) -> io::Result<()> {
        let mut extras = extras.iter().peekable();
        let mut tokens = table.tokens();
        for position in 0..=tokens.len() {
            while let Some(row) = extras.next_if(|row| row.position == position) {
                let columns = row.columns.map(|span| span.of(&table.text));
                self.write_row(row.id.of(&table.text), columns, Head::Unknown)?;
            }
            if let Some(token) = tokens.next() {
                self.write_row(position + 1, token.columns(), token.head())?;
            }
        }
        writeln!(self.output)
    }

    fn write_row(
        &mut self,
        id: impl Display,
        columns: Columns<&str>,
        head: Head,
    ) -> io::Result<()> {
        let Columns { form, lemma, upos, xpos, features, relation, enhanced, misc } =
            columns.map(|value| if value.is_empty() { "_" } else { value });
        write!(self.output, "{id}\t{form}\t{lemma}\t{upos}\t{xpos}\t{features}\t")?;
        match head {
            Head::Root => write!(self.output, "0")?,
            Head::Token(index) => write!(self.output, "{}", index + 1)?,
            Head::Unknown => write!(self.output, "_")?,
        }
        writeln!(self.output, "\t{relation}\t{enhanced}\t{misc}")
    }
}
