//! Tells people from things, for "who" and "which".

use sentplan_fragments::Upos;

use super::pivot::{Pivot, Role};
use crate::fusion::syntax::{Clause, Origin, Relation, Word, WordList};

static PERSON_NOUNS: WordList = WordList::new(
    "man men woman women person people child children boy girl guy kid baby lady adult youth \
     friend neighbour neighbor colleague partner guest host stranger someone somebody mother father \
     parent son daughter brother sister wife husband uncle aunt cousin grandmother grandfather \
     grandparent grandson granddaughter niece nephew mom dad king queen prince princess emperor pope bishop priest monk nun \
     saint lord sir dr dr. mr mr. mrs mrs. ms ms. professor president minister mayor governor \
     senator judge chief captain general soldier officer official leader member citizen resident \
     immigrant refugee student pupil teacher scholar author writer poet editor reader reporter \
     actor actress singer dancer painter composer director architect engineer designer doctor nurse \
     patient victim witness lawyer client customer owner manager worker employee farmer baker miller \
     chef pilot driver sailor player coach athlete fan visitor traveller traveler participant \
     speaker researcher expert candidate voter user individual founder inventor philosopher \
     astronaut volunteer passenger follower supporter believer learner publisher contractor hacker settler admin police staff \
     novelist cyclist stylist cellist panelist evangelist ceo cfo cto pm mp",
);

static THINGS_LIKE_AGENTS: WordList = WordList::new(
    "water river paper letter number order power tower flower weather winter summer matter center \
     theater chapter quarter border corner computer printer server layer cancer answer offer dinner \
     beer door floor color motor mirror error factor sector behavior harbor reactor sensor \
     parameter filter container disaster tree fee coffee degree committee",
);

static GIVEN_NAMES: WordList = WordList::new(
    "ada adam ahmed alan albert alex alexander ali alice amy ana andrew ann anna anne anthony \
     barbara ben beth bob brian carl carlos carol catherine charles chris claire clara dan daniel \
     dave david diana edward elena elizabeth ella emily emma eric eva eve fatima francis fred george \
     hannah hans harry helen henry ian isaac ivan jack jacob james jane jean jennifer jessica jim \
     joan joe john jose joseph juan julia karen karl kate kevin laura leo linda lisa louis lucy luis \
     margaret maria marie martin mary matthew max michael mike mohamed muhammad nancy nina olga \
     oliver omar patricia paul peter philip pierre rachel richard robert ruth sam samuel sara sarah \
     simon sophie stephen steve susan thomas tim tom wei william zoe",
);

/// What people do, and places and things do not.
static HUMAN_PREDICATES: WordList = WordList::new(
    "say said tell told ask think thought believe know knew want like love hate hope \
     speak spoke teach taught study live work born die marry married retire graduate sing sang \
     drink eat ate sleep smile laugh cry paint cook argue claim admit remember visit meet met",
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Animacy {
    Person,
    Thing,
}

pub(crate) fn is_given_name(key: &str) -> bool {
    GIVEN_NAMES.contains(key)
}

/// `None` for a name that the two clauses give no clue to.
pub(super) fn animacy(
    host: &Clause<'_>,
    noun: usize,
    guest: &Clause<'_>,
    pivot: &Pivot,
) -> Option<Animacy> {
    let word = &host[noun];
    if is_person(word)
        || word.is_capitalized() && host.extent(noun).len() == 1 && is_given_name(&word.key)
        || host.all(noun, Relation::Apposition).any(|other| is_person(&host[other]))
    {
        return Some(Animacy::Person);
    }
    if word.upos != Upos::Propn {
        // "Brewer" and "trustee" may well be people, though they are not listed.
        let singular = word.key.strip_suffix('s').unwrap_or(&word.key);
        let names_agent = ["er", "or", "ee", "ian"].iter().any(|end| singular.ends_with(end));
        return (!names_agent || word.is_in(&THINGS_LIKE_AGENTS)).then_some(Animacy::Thing);
    }

    let name = &guest.words()[pivot.phrase.clone()];
    let is_located =
        |clause: &Clause<'_>, noun| clause.has_word(noun, "in at into near across throughout");
    let is_described =
        guest.has(pivot.noun, Relation::Determiner) || name.iter().any(Word::is_acronym);
    let predicate = &guest[guest.root()];
    let is_subject = pivot.role == Role::Subject;
    if is_located(host, noun) || is_located(guest, pivot.noun) {
        Some(Animacy::Thing)
    } else if name.iter().any(|part| is_given_name(&part.key) || is_person(part)) {
        Some(Animacy::Person)
    } else if is_described {
        Some(Animacy::Thing)
    } else if is_subject && (predicate.is_in(&HUMAN_PREDICATES) || is_person(predicate)) {
        Some(Animacy::Person)
    } else if guest.origin != Origin::Parsed {
        None
    } else if guest.has(pivot.noun, Relation::Flat) {
        // UD leaves personal names flat, and gives other names a structure.
        let has_number = name.iter().any(|part| part.upos == Upos::Num);
        Some(if has_number { Animacy::Thing } else { Animacy::Person })
    } else if name.len() > 1 || is_subject && predicate.is_noun() {
        Some(Animacy::Thing)
    } else {
        by_pronouns(guest).filter(|_| is_subject)
    }
}

fn is_person(word: &Word<'_>) -> bool {
    let singular = word.key.strip_suffix('s').unwrap_or(&word.key);
    let has_ending = ["ist", "cian", "grapher"].iter().any(|end| singular.ends_with(end));
    // "Checklist", but not "journalist".
    let is_list = singular.ends_with("list") && !singular.ends_with("alist");
    word.is_in(&PERSON_NOUNS)
        || word.upos == Upos::Noun && has_ending && singular.len() > 5 && !is_list
}

fn by_pronouns(guest: &Clause<'_>) -> Option<Animacy> {
    guest.words().iter().find_map(|word| match &*word.key {
        "he" | "him" | "his" | "himself" | "she" | "her" | "herself" => Some(Animacy::Person),
        "its" | "itself" => Some(Animacy::Thing),
        _ => None,
    })
}
