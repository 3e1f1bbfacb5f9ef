//! Fits the spelling of words to their new places: contractions, articles and capitals.

use sentplan_english::indefinite_article;

use super::spacing::{is_contracted, is_joined};
use crate::{Node, Relation};

pub(super) fn fit_to_neighbours(nodes: &mut [Node<'_>]) {
    for index in 0..nodes.len() {
        let node = &nodes[index];
        let has_old_host = index > 0 && node.followed(&nodes[index - 1]);
        // "that's" is fine, but "the mills'd" is not.
        let form = if node.is_verb() && is_contracted(node) && !has_old_host {
            node.key().to_owned()
        } else if let Some(article) = new_article(node, &nodes[index + 1..]) {
            if node.form().starts_with(char::is_uppercase) {
                capitalized(article)
            } else {
                article.into()
            }
        } else {
            continue;
        };
        nodes[index].set_form(form);
    }
}

fn new_article(node: &Node<'_>, rest: &[Node<'_>]) -> Option<&'static str> {
    let is_article = node.is("a") && node.relation() == Relation::Determiner;
    if !is_article || rest.first()?.followed(node) {
        return None;
    }
    rest.iter().find(|next| !next.is_punctuation()).map(|next| indefinite_article(next.form()))
}

/// Gives the first word a capital, and takes it from any other that only had one for coming first.
pub(super) fn recase(nodes: &mut [Node<'_>]) {
    let Some(first) = nodes.iter().position(|node| !node.is_punctuation()) else { return };
    for node in nodes[first + 1..].iter_mut().filter(|node| node.has_opening_capital) {
        node.set_form(node.form().to_lowercase());
        node.has_opening_capital = false;
    }
    let joined = nodes[first..].windows(2).take_while(|pair| is_joined(&pair[0], &pair[1])).count();
    let is_address = nodes[first.saturating_sub(1)..=first + joined]
        .iter()
        .any(|node| node.form().contains(['/', '@']));
    let word = &mut nodes[first];
    // "iPhone" stays as it is.
    let has_capital = word.form().chars().take_while(|&c| c != ' ').any(char::is_uppercase);
    if !is_address && !has_capital && !word.is_verbatim {
        word.set_form(capitalized(word.form()));
        word.has_opening_capital = true;
    }
}

fn capitalized(word: &str) -> String {
    let mut letters = word.chars();
    match letters.next() {
        // "ß" would become "SS", which is another word.
        Some(first) if first.to_uppercase().flat_map(char::to_lowercase).eq([first]) => {
            first.to_uppercase().chain(letters).collect()
        }
        _ => word.into(),
    }
}
