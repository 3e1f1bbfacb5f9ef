//! CorefUD's bracket notation: `(e1-person` opens a mention, `e1)` closes it, and
//! `e1[2/3]` is the second of a discontinuous mention's three parts.

use std::collections::HashMap;

use super::{Head, ReadError, ReadErrorKind, Sentence, attribute, excerpt};

/// A phrase that refers to an entity.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    entity: String,
    tokens: Vec<usize>,
    head: Option<usize>,
}

impl Mention {
    /// The entity's id, which its other mentions in the document share.
    pub fn entity(&self) -> &str {
        &self.entity
    }

    /// The indices of its tokens, ascending. A mention made of empty nodes has none.
    pub fn tokens(&self) -> &[usize] {
        &self.tokens
    }

    /// The index of its first word whose governor lies outside it.
    pub fn head(&self) -> Option<usize> {
        self.head
    }
}

impl Sentence {
    /// The entity mentions in CorefUD's `Entity=` attributes, in the order in which they start.
    ///
    /// ```
    /// use sentplan_syntax::ConllReader;
    ///
    /// let text = "1\tIt\tit\tPRON\t_\t_\t2\tnsubj\t_\tEntity=(e7-object-1)\n\
    ///             2\tfell\tfall\tVERB\t_\t_\t0\troot\t_\t_\n";
    /// for sentence in ConllReader::new(text.as_bytes()) {
    ///     let mentions = sentence?.mentions()?;
    ///     assert_eq!((mentions[0].entity(), mentions[0].tokens()), ("e7", &[0][..]));
    /// }
    /// # Ok::<(), sentplan_syntax::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// If the brackets do not match within the sentence, or nest deeper than the reader's
    /// [`max_mention_depth`](crate::ConllReader::max_mention_depth).
    pub fn mentions(&self) -> Result<Vec<Mention>, ReadError> {
        mentions(self).map_err(|error| error.in_file(self.path.clone()))
    }
}

fn mentions(sentence: &Sentence) -> Result<Vec<Mention>, ReadError> {
    let (max_depth, id_field) = (sentence.max_mention_depth, sentence.entity_field);
    let mut brackets = Brackets { max_depth, id_field, ..Brackets::default() };
    let mut extras = sentence.extras.iter().peekable();
    let mut tokens = sentence.tokens();
    let mut line = sentence.line.unwrap_or(1);
    for position in 0..=tokens.len() {
        while let Some(row) = extras.next_if(|row| row.position == position) {
            let misc = row.columns.misc.of(&sentence.table.text);
            brackets.read(attribute(misc, "Entity"), position..position, line)?;
            line += 1;
        }
        let entity = tokens.next().and_then(|token| token.misc("Entity"));
        brackets.read(entity, position..position + 1, line)?;
        line += 1;
    }

    let mut mentions = brackets.finish()?;
    for mention in &mut mentions {
        mention.tokens.sort_unstable();
        mention.tokens.dedup();
        mention.head = head_of(&mention.tokens, sentence);
    }
    Ok(mentions)
}

fn head_of(tokens: &[usize], sentence: &Sentence) -> Option<usize> {
    let tops = tokens.iter().copied().filter(|&index| match sentence.table.rows[index].head {
        Head::Token(head) => tokens.binary_search(&head).is_err(),
        _ => true,
    });
    tops.min_by_key(|&index| {
        sentence.tokens().nth(index).is_some_and(|token| token.relation() == Some("punct"))
    })
}

struct OpenBracket {
    mention: usize,
    start: usize,
    line: usize,
}

/// A discontinuous mention that still lacks parts.
struct Unfinished {
    mention: usize,
    line: usize,
}

#[derive(Default)]
struct Brackets<'a> {
    mentions: Vec<Mention>,
    /// Keyed by the id as written, part number included.
    open: HashMap<&'a str, Vec<OpenBracket>>,
    unfinished: HashMap<&'a str, Vec<Unfinished>>,
    depth: usize,
    /// Every open mention lists each token, so this bounds the memory.
    max_depth: usize,
    id_field: usize,
}

impl<'a> Brackets<'a> {
    fn read(
        &mut self,
        value: Option<&'a str>,
        tokens: std::ops::Range<usize>,
        line: usize,
    ) -> Result<(), ReadError> {
        let mut rest = value.unwrap_or_default();
        while !rest.is_empty() {
            let opens = rest.starts_with('(');
            let body = &rest[usize::from(opens)..];
            let (fields, after) = body.split_at(body.find(['(', ')']).unwrap_or(body.len()));
            let closes = after.starts_with(')');
            // A closing bracket may have the id alone.
            let id = fields.split('-').nth(self.id_field).unwrap_or(fields);
            let mismatch = || unmatched(id, line);
            if id.is_empty() || !(opens || closes) {
                return Err(mismatch());
            }
            if opens {
                if self.depth == self.max_depth {
                    let kind = ReadErrorKind::MentionsTooDeep { limit: self.max_depth };
                    return Err(ReadError::new(line, kind));
                }
                self.depth += 1;
                let mention = self.mention_for(id, line).ok_or_else(mismatch)?;
                let bracket = OpenBracket { mention, start: tokens.start, line };
                self.open.entry(id).or_default().push(bracket);
            }
            if closes {
                let bracket = self.open.get_mut(id).and_then(Vec::pop).ok_or_else(mismatch)?;
                self.mentions[bracket.mention].tokens.extend(bracket.start..tokens.end);
                self.depth -= 1;
            }
            rest = &after[usize::from(closes)..];
        }
        Ok(())
    }

    /// The mention that an opening bracket starts or continues.
    fn mention_for(&mut self, id: &'a str, line: usize) -> Option<usize> {
        let (entity, part) = id.split_once('[').unwrap_or((id, "1/1]"));
        let (part, parts) = part.strip_suffix(']')?.split_once('/')?;
        let mention = if part == "1" {
            self.mentions.push(Mention { entity: entity.into(), tokens: Vec::new(), head: None });
            self.mentions.len() - 1
        } else {
            self.unfinished.get_mut(entity)?.pop()?.mention
        };
        if part != parts {
            self.unfinished.entry(entity).or_default().push(Unfinished { mention, line });
        }
        Some(mention)
    }

    fn finish(self) -> Result<Vec<Mention>, ReadError> {
        let open = self.open.values().flatten().map(|open| (open.line, open.mention));
        let unfinished = self.unfinished.values().flatten().map(|rest| (rest.line, rest.mention));
        match open.chain(unfinished).min() {
            Some((line, mention)) => Err(unmatched(&self.mentions[mention].entity, line)),
            None => Ok(self.mentions),
        }
    }
}

fn unmatched(entity: &str, line: usize) -> ReadError {
    ReadError::new(line, ReadErrorKind::UnmatchedMention { entity: excerpt(entity) })
}
