//! The lists of `data/cues.txt`: words that tell how a predicate is read, or what a name names.

use std::sync::LazyLock;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use sentplan_english::value::{Convention, Unit};
use sentplan_english::{Class, noun, verb};

macro_rules! cues {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(super) enum Cue {
            $($(#[$doc])* $name,)*
        }

        const NAMED: &[(Cue, &str)] = &[$((Cue::$name, stringify!($name)),)*];
    };
}

cues! {
    /// Its value is a code, and is never altered.
    Identifier,
    /// Is written in capitals.
    Acronym,
    /// Its value is an amount: "has a *width* of".
    Amount,
    /// A plural that a number does not count: "has *sales* of".
    AmountPlural,
    /// An amount that takes no article: "has *revenue* of".
    Uncounted,
    /// A part that its size describes: "a 4,800 mAh *battery*".
    Component,
    /// Is a length of time itself, and no activity that takes one.
    Span,
    /// Follows its amount: "12 g of *protein*".
    Substance,
    /// Follows its noun in a key, and precedes it in English: `disk_free`.
    Adjectival,
    /// With "=" and what it stands for.
    Abbreviation,
    /// Its value is in its subject's `currency`.
    Money,
    /// Its value is in its subject's `unit`.
    Quantity,
    /// A British spelling, with "=" and the American one.
    Spelling,
    /// Says that a number counts the noun beside it.
    Counter,
    /// A number is its name, and not its size: "*chromosome* 17".
    Numbered,
    /// Its value is a grade, if it is short: "a *rating* of BBB".
    Grade,
    /// An adjective is its value, and does not describe it: a *colour* is blue, but no blue colour is had.
    Naming,
    /// Its value is words to be quoted.
    Quoted,
    /// There is one of it, in a body or in the world: "the *liver*".
    Unique,
    /// The noun for an event, with "=" and its participle.
    Nominalisation,
    /// Is a verb before a bare number, which another plural would count: "*sleeps* 6".
    Capacity,
    /// Its passive is in the present: "is *caused* by".
    Habitual,
    /// Happens at its value: "*sunrise* is at 6:30".
    Moment,
    /// A participle that is always passive, and in the present: "is *rated* 4".
    Labelling,
    /// An achievement that what is counted undergoes: "has 300 units *sold*".
    Undergone,
    /// Follows an amount that is not used up: "12 GB *free*".
    Remainder,
    /// Its "count" is a measure: "*thread* count".
    Tally,
    /// Sums several counts up: "a *maximum* of 8 players".
    Statistic,
    /// Says how high a level is.
    Degree,
    /// A preposition that says nothing after "is".
    Unplacing,
    /// Says that a value is a time.
    When,
    /// Is active before a preposition: "*acted* in".
    Intransitive,
    /// An intransitive verb that is passive when a thing is its subject: "was *launched* in".
    PassiveToo,
    /// Takes "by" for an amount: "*rose* by".
    Change,
    /// Takes a count as its object: "*scored* 12 goals".
    Achievement,
    /// Names the things that ended so: "3 *failed*".
    Outcome,
    /// Ends a phrasal verb: "laid *off*".
    Particle,
    /// Is a noun too, but as a predicate is likelier a verb: "*hosts*".
    Relation,
    /// Describes the noun before it: "has logging *enabled*".
    Setting,
    /// Is what the subject does to the noun before it: `pets_allowed`.
    Permission,
    /// A noun that a subject is, rather than has.
    Status,
    /// A noun that a subject has.
    Feature,
    /// Is the state of the noun before it: `door_open`.
    State,
    /// Makes one adjective with the word after it.
    Prefix,
    /// Is what a person does, though it is a noun too: "*swims*".
    Pastime,
    /// Needs "a" as a flag, though it has uses with none.
    Counted,
    /// What a person has, and cannot be.
    Belonging,
    /// Its object is stuff or a kind, and takes no article: "*eats* bamboo".
    Consuming,
    /// Is a verb as it stands, though it is a noun too: "*like*".
    Attitude,
    /// Is a noun too, but as a flag is an adjective.
    Quality,
    /// Stays in the present for the dead: "is *buried*".
    Timeless,
    /// A kind that any other implies.
    Generic,
    /// Names a place.
    Place,
    /// Names an organisation.
    Organisation,
    /// Names a book, a film or the like.
    Work,
    /// Names a dish.
    Food,
    /// A part of a meal.
    Course,
    /// A status that nothing "is": *failed*.
    Happened,
    /// Names an event.
    Event,
    /// Ends the name of a product, and of no person.
    Product,
    /// With a number, names a person: "*Patient* 7".
    Holder,
    /// Names a record, whose `name` is its holder's.
    Record,
    /// Names a journey.
    Journey,
    /// Names a living thing.
    Organism,
    /// Before a name, shows it to be no person's: "*Hurricane* Delia".
    Designator,
    /// A participle for something that has been done, and no lasting state: "has been *shipped*".
    Done,
    /// In a key, says that its date is on record, and so is over.
    Recorded,
    /// With a year, is a verb: "term *ends*".
    Boundary,
    /// Its bare number is a percentage, if it could be one.
    Percentage,
    /// Multiplies a number, with "=" and its name.
    Scale,
    /// Says how a living thing lives: "a *carnivore*".
    Lifestyle,
    /// Follows its percentage: "65% canopy *cover*".
    Proportion,
    /// Before a preposition, says what to do with the subject: "*store* in".
    Instruction,
    /// After a sum of money, with "=" and what it is per: `rent_pa`.
    Rate,
    /// Says how often.
    Frequency,
    /// "Left" or "right".
    Side,
    /// Ends the names of people as well as of things.
    Surname,
    /// In a predicate, shows that its subject is no person.
    OfThings,
    /// In a predicate, shows that its subject is a person.
    OfPeople,
    /// In a predicate, suggests that its subject is an event.
    OfEvents,
    /// In a predicate, suggests that its subject is alive.
    OfOrganisms,
    /// In a predicate, suggests that its subject is a host or a service.
    OfSystems,
    /// In a predicate, suggests that its subject is a dish.
    OfFood,
    /// In a predicate, suggests that its subject is a building.
    OfPlaces,
    /// In a predicate, suggests that its subject is for sale.
    OfGoods,
    /// In a predicate, shows that a plural name is that of a team.
    OfTeams,
    /// A gender that takes "she".
    Feminine,
    /// A gender that takes "he".
    Masculine,
    /// May stand before the number of an amount.
    Hedge,
    /// Is lived on, and not in: "on rocky *slopes*".
    Surface,
    /// Before "name", says as much without it: `node_name`.
    Named,
    /// Its value is a thing, and takes an article: "its *source* is a smoke detector".
    Origin,
    /// Its value can stand before the noun that it follows: `frame_colour`.
    Facet,
    /// A part that a material or a colour describes: "an oak *frame*".
    Part,
    /// What a part is made of.
    Material,
    /// In a predicate, shows that it is about the hours that its subject keeps.
    OfHours,
    /// How a run ends.
    Ending,
    /// A meal, which a dish is served for.
    Meal,
    /// Can stand before "to make".
    Ease,
    /// Counts out a quantity, though it is no unit: "2 *cloves*".
    Portion,
    /// A key that has only one unit, with "=" and that unit.
    ImpliedUnit,
    /// Stands before what something is called: "has the *title* Grandmaster".
    Appellation,
    /// Adds little to the noun after it: `current_owner`.
    Vague,
    /// With a label, says what its subject is in: "in *rack* R12".
    Container,
    /// With a label, says what its subject is on: "on *shelf* 4".
    Support,
    /// Names the one that a thing is for: a payslip's *employee*.
    Party,
    /// Names the place that a thing is at.
    Site,
    /// Its value names a set that the subject is in: "in the control *group*".
    Grouping,
    /// Its value is what the subject uses.
    Tool,
    /// Follows its value, as what the subject uses: "hickory *wood*".
    Supply,
    /// Names who does something to the subject, with "=" and the verbs for that.
    Agent,
    /// Before "type", names the subject itself: `bone_type`.
    Class,
    /// Is what the subject has done to the noun before it: `target_met`.
    Attained,
    /// Ends a name that takes "the": "Platform *Team*".
    Definite,
    /// Says that the noun before it has been noticed: `smoke_detected`.
    Finding,
    /// Takes time, though it is no verb: `response_minutes`.
    Process,
    /// Stays so when its subject has run its course: a job "is *owned* by".
    Lasting,
    /// Was done to a living thing once, and is no habit of its kind.
    Fieldwork,
    /// Is still going on, though a key has its participle: `properties_managed`.
    Keeping,
    /// Opens a key only to give its type: `strArea`.
    Notation,
    /// A short word that is no acronym, even in capitals.
    Constant,
    /// Makes a modifier with the verb before it: "sell-*through* rate".
    Joining,
    /// Follows a sum and "in": "£40 in *tax* paid".
    Funds,
    /// With a label, says what its subject is at: "at *table* 4".
    Post,
    /// Ends an address that opens with a number.
    Street,
    /// Names a post, though it has other uses: "*Head* of Sales".
    Office,
    /// Is measured in bases.
    Sequence,
    /// Puts its value in a collection: `ADDED_TO_WISHLIST`.
    Filing,
    /// What someone keeps things in.
    Collection,
    /// Follows what someone is fit for: "first aid *trained*".
    Credential,
    /// A participle for a state that lasts: "its door is *locked*".
    Condition,
    /// Its value may be something to do: "its next *step* is to call".
    Task,
    /// A term of sale, of which 0 is none: "has no *fee*".
    Charge,
    /// What someone does to a thing, after a noun for them: `customer_approved`.
    Consent,
    /// Makes another unit of the one after it: "*square* feet".
    UnitPrefix,
    /// Its "percentage" is often a share of 1: `win_pct`, 0.573.
    Decimal,
    /// A noun for money that other figures share: a *total*.
    NotOnlyMoney,
    /// Stands where a table has no value.
    NoValue,
}

/// Each word, with its cues.
static INDEX: LazyLock<FxHashMap<String, Vec<Cue>>> = LazyLock::new(|| {
    let mut index: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for &(cue, _) in NAMED {
        for word in cue.words() {
            index.entry(word.to_lowercase()).or_default().push(cue);
        }
    }
    index
});

static PAIRS: LazyLock<FxHashMap<(Cue, &str), &str>> = LazyLock::new(|| {
    let pairs = NAMED.iter().flat_map(|&(cue, _)| {
        cue.words().filter_map(move |pair| Some((cue, pair.split_once('=')?)))
    });
    pairs.map(|(cue, (word, other))| ((cue, word), other)).collect()
});

impl Cue {
    fn words(self) -> impl Iterator<Item = &'static str> {
        let sections = include_str!("../../data/cues.txt").split("\n[");
        let mut sections = sections.filter_map(|section| section.split_once(']'));
        let section = sections.find(|&(heading, _)| heading == NAMED[self as usize].1);
        section.into_iter().flat_map(|(_, words)| words.split_whitespace())
    }

    /// Whether it lists the word as it stands, in either case.
    pub(super) fn has(self, word: &str) -> bool {
        let has_capital = word.contains(char::is_uppercase);
        let cues = if has_capital { INDEX.get(&word.to_lowercase()) } else { INDEX.get(word) };
        cues.is_some_and(|cues| cues.contains(&self))
    }

    /// Whether any list but that of acronyms has the noun, in either number.
    pub(super) fn is_listed_word(word: &str) -> bool {
        let word = word.to_lowercase();
        (INDEX.contains_key(&word) || INDEX.contains_key(&*noun::singular(&word)))
            && !Self::Acronym.has_noun(&word)
            || Self::Abbreviation.paired_with(&word).is_some()
    }

    /// What it has after the word and "=".
    pub(super) fn paired_with(self, word: &str) -> Option<&'static str> {
        let pairs: &FxHashMap<(Self, &str), &'static str> = &PAIRS;
        pairs.get(&(self, word)).copied()
    }

    /// Whether it lists the noun, in either number.
    pub(super) fn has_noun(self, word: &str) -> bool {
        self.has(word) || self.has(&noun::singular(word))
    }

    /// Whether it lists the verb, in any form.
    pub(super) fn has_verb(self, word: &str) -> bool {
        self.has(word) || verb::lemma(word).is_some_and(|lemma| self.has(lemma))
    }
}

/// "Otter", and by its ending "clownfish".
pub(super) fn is_organism(noun: &str) -> bool {
    let is_compound = |ending: &str| noun.len() > ending.len() + 2 && noun.ends_with(ending);
    Cue::Organism.has_noun(noun)
        || ["fish", "bird", "worm", "wort", "weed"].into_iter().any(is_compound)
}

/// The word of a key as prose has it: "average" for `avg`, "CPU" for `cpu`.
pub(super) fn spelled_out(word: &str) -> String {
    match Cue::Abbreviation.paired_with(word) {
        Some(full) => full.replace('_', " "),
        None if Cue::Acronym.has(word) && !word.contains(char::is_uppercase) => word.to_uppercase(),
        None if word
            .strip_suffix('s')
            .is_some_and(|one| one.len() > 2 && Cue::Acronym.has(one))
            && !verb::is_known(word) =>
        {
            word[..word.len() - 1].to_uppercase() + "s"
        }
        None if is_initialism(word) => word.to_uppercase(),
        None if Class::Weekday.contains(word.trim_end_matches('s')) => {
            word[..1].to_uppercase() + &word[1..]
        }
        None => word.into(),
    }
}

/// "jvm", which no word could be.
fn is_initialism(word: &str) -> bool {
    (3..=4).contains(&word.len())
        && word.chars().all(|c| c.is_ascii_lowercase() && !"aeiouy".contains(c))
        && Unit::parse(word).is_none()
}

pub(super) fn spelled_out_all(words: &str) -> String {
    words.split(' ').map(spelled_out).join(" ")
}

/// A template of ours, spelled as the convention has it.
pub(super) fn in_convention(template: String, convention: Convention) -> String {
    let pairs = Cue::Spelling.words().filter_map(|pair| pair.split_once('='));
    match convention {
        Convention::American => {
            pairs.fold(template, |text, (british, american)| text.replace(british, american))
        }
        _ => template,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_has_words() {
        for &(cue, name) in NAMED {
            assert!(cue.words().next().is_some_and(|word| cue.has(word)), "{name}");
        }
    }
}
