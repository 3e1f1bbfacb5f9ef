//! Writes CoNLL-U.

use std::fmt::Display;
use std::io::{self, Write};

use sentplan_syntax::Sentence;

use crate::Fragment;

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
        write!(self.output, "{}", sentence.conllu())
    }

    /// Writes a fragment under its `# text` comment.
    ///
    /// # Errors
    /// If the output fails.
    pub fn write_fragment(&mut self, fragment: &Fragment) -> io::Result<()> {
        self.write_comment("text", fragment)?;
        match fragment.as_sentence() {
            Some(sentence) => self.write_sentence(sentence),
            None => writeln!(self.output),
        }
    }

    /// Hands the output back, so that it can be flushed.
    pub fn into_inner(self) -> W {
        self.output
    }
}
