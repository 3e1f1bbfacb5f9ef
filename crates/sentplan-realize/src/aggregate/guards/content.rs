//! No word that carries a fact is dropped.

use sentplan_english::{Class, verb_of_event};
use sentplan_syntax::{Node, Upos};

use crate::aggregate::candidate::{Candidate, Overlap, Site};

pub(super) fn holds(site: &Site<'_, '_>, candidate: &Candidate<'_, '_>) -> bool {
    let said = candidate.clause.nodes();
    let is_said = |word: &Node<'_>| {
        said.iter().any(|other| other.key() == word.key())
            || said.iter().any(|other| {
                other.is_verb() == word.is_verb() && other.base_form() == word.base_form()
            })
    };
    // "a 42-year-old man", "Ann, 42,"
    let is_in_age = |word: &Node<'_>| {
        matches!(word.key(), "years" | "old")
            || said.iter().any(|other| other.key().strip_suffix("-year-old") == Some(word.key()))
    };
    // "the film Otters" needs no "called", and "with a pool" no "has".
    let is_implied = |word: &Node<'_>| {
        matches!(candidate.overlap, Overlap::Mention(_))
            && (word.is_any(&[Class::NamingParticiple, Class::LocatingParticiple])
                || word.base_form() == "have"
                || is_in_age(word))
    };
    // "but no cough" for "but not a cough", and "named Ann" for "her name is Ann"
    let is_reworded = |word: &Node<'_>| {
        said.iter().any(|other| {
            other.source() == word.source()
                && (word.is_negator() && other.is("no") || word.is("name") && other.is("named"))
        })
    };
    // "was released in 1981" says that "his release took place" then.
    let names_verb = |word: &Node<'_>| {
        verb_of_event(word.key()).is_some_and(|verb| {
            said.iter().any(|other| other.is_verb() && other.base_form() == verb)
        })
    };
    let is_told = |word: &Node<'_>| {
        names_verb(word)
            || (word.is_form_of(Class::Occurrence) || word.is("place"))
                && site.second.has_node(names_verb)
    };
    // "up from 2 GB" says that this is the old limit.
    let tells_change =
        said.windows(2).any(|pair| pair.iter().all(Node::is_supplied) && pair[1].is("from"));
    let is_dated = |word: &Node<'_>| {
        tells_change && word.is_any(&[Class::FormerTime, Class::Anteriority, Class::Forerunner])
    };
    // An earlier sentence has the words of a mention that only points back, but its entity must stay.
    let stays = |word: &Node<'_>| {
        word.entity.is_some() && said.iter().any(|other| other.entity == word.entity)
    };
    [site.first, site.second].into_iter().all(|clause| {
        let is_understood = |word: usize| {
            let mut given =
                clause.lineage(word).take_while(|&above| clause[above].copied.is_some());
            given.any(|noun| {
                stays(&clause[noun])
                    && (noun == word
                        || clause[word].entity.is_none()
                        || clause.only_points_back(noun))
            })
        };
        let mut content = (0..clause.len()).filter(|&word| is_content(&clause[word]));
        content.all(|word| {
            is_said(&clause[word])
                || is_understood(word)
                || is_implied(&clause[word])
                || is_reworded(&clause[word])
                || is_dated(&clause[word])
                || is_told(&clause[word])
        })
    })
}

fn is_content(word: &Node<'_>) -> bool {
    use Upos::{Adj, Adv, Noun, Num, Propn, Verb};
    word.is_negator() || matches!(word.upos, Adj | Adv | Noun | Num | Propn | Verb) && !word.is_be()
}
