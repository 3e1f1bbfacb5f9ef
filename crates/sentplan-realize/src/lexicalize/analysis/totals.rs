//! Keeps a count from being added to one that it is part of: "180 units and 54 vacant units".

use std::rc::Rc;

use itertools::Itertools;

use super::message::{Adjunct, Message};
use crate::lexicalize::template::Template;
use crate::lexicalize::word;

/// One part follows its whole in brackets: "180 units (54 vacant)". Beside more, it is "in total".
pub(super) fn mark(
    messages: &mut [Message],
    is_ours: impl Fn(usize) -> bool,
    mut parse: impl FnMut(String) -> Rc<Template>,
) {
    let counts =
        messages.iter().enumerate().filter_map(|(index, Message { fact, template, .. })| {
            let things = template.text.strip_prefix("{subject} has {number object} ")?;
            let noun = things.split(' ').find(|word| word::is_plural(word))?;
            let others = things.split(' ').filter(|word| *word != noun).join(" ");
            Some(((fact.subject, noun.to_owned()), (index, others)))
        });
    for counts in counts.into_group_map().into_values() {
        let (wholes, parts): (Vec<_>, Vec<_>) =
            counts.into_iter().partition(|(_, others)| others.is_empty());
        for (whole, _) in wholes.into_iter().filter(|&(whole, _)| is_ours(whole)) {
            let number = |fact: usize| messages[fact].fact.value.text.parse::<f64>().ok();
            match &parts[..] {
                [] => {}
                [(part, state)]
                    if is_ours(*part)
                        && word::can_be_adjective(state)
                        && number(*part)
                            .zip(number(whole))
                            .is_some_and(|(part, whole)| part <= whole) =>
                {
                    let template = parse(format!("{{subject}} stands ({{number object}} {state})"));
                    messages[*part].adjunct = Some(Adjunct { host: whole, template });
                }
                _ => {
                    messages[whole].template =
                        parse(format!("{} in total", messages[whole].template.text))
                }
            }
        }
    }
}
