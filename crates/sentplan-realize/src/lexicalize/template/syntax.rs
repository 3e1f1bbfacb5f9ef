//! Cuts a template into words and slots.

use super::TemplateErrorKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Subject,
    Object,
}

/// How a slot writes its name or value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Name,
    Bare,
    Indefinite,
    Common,
    IndefiniteCommon,
    Number,
    /// A number with the unit that its key or another fact gives it.
    Amount,
    Ordinal,
    When,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    pub(crate) role: Role,
    pub(crate) style: Style,
}

/// What stands between two spaces: a word, or slots with whatever touches them, as in `€{object}`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Token {
    pub(crate) start: String,
    /// Each slot, with the text after it.
    pub(crate) rest: Vec<(Slot, String)>,
}

impl Token {
    pub(crate) fn word(&self) -> Option<&str> {
        self.rest.is_empty().then_some(&self.start)
    }

    pub(crate) fn slots(&self) -> impl Iterator<Item = Slot> {
        self.rest.iter().map(|&(slot, _)| slot)
    }

    /// Its one slot, if just this text follows it and none precedes it.
    pub(crate) fn slot_before(&self, ending: &str) -> Option<Slot> {
        match &self.rest[..] {
            [(slot, after)] if self.start.is_empty() && after == ending => Some(*slot),
            _ => None,
        }
    }
}

pub(super) fn tokens(template: &str) -> Result<Vec<Token>, TemplateErrorKind> {
    let template = template.trim();
    let mut parts = template.strip_suffix('.').unwrap_or(template).split('{');
    let (mut tokens, mut token) = (Vec::new(), Token::default());
    let mut text = parts.next().unwrap_or("");
    loop {
        for letter in text.chars() {
            match token.rest.last_mut() {
                _ if letter == '}' => return Err(TemplateErrorKind::UnmatchedBrace),
                _ if letter.is_whitespace() => tokens.push(std::mem::take(&mut token)),
                Some((_, after)) => after.push(letter),
                None => token.start.push(letter),
            }
        }
        let Some(part) = parts.next() else { break };
        let (inside, after) = part.split_once('}').ok_or(TemplateErrorKind::UnmatchedBrace)?;
        let slot = slot(inside).ok_or_else(|| TemplateErrorKind::UnknownSlot(inside.into()))?;
        token.rest.push((slot, String::new()));
        text = after;
    }
    tokens.push(token);
    tokens.retain(|token| *token != Token::default());
    Ok(tokens)
}

fn slot(inside: &str) -> Option<Slot> {
    let inside = inside.trim();
    let (style, role) = inside.rsplit_once(' ').unwrap_or(("", inside));
    let style = match style {
        "" => Style::Name,
        "bare" => Style::Bare,
        "a" => Style::Indefinite,
        "common" => Style::Common,
        "a common" => Style::IndefiniteCommon,
        "number" => Style::Number,
        "amount" => Style::Amount,
        "ordinal" => Style::Ordinal,
        "when" => Style::When,
        _ => return None,
    };
    let role = match role {
        "subject" => Role::Subject,
        "object" => Role::Object,
        _ => return None,
    };
    Some(Slot { role, style })
}
