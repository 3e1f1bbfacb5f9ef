//! The classes, and what each means. Their words are in `data/classes/`.

macro_rules! classes {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// A small set of words that behave alike. A class of nouns or verbs lists their lemmas,
        /// unless it is about one form.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Class {
            $($(#[$doc])* $name,)*
        }

        /// Each class beside the name that heads its words.
        pub(super) const NAMED: &[(Class, &str)] = &[$((Class::$name, stringify!($name)),)*];
    };
}

classes! {
    // determiners.txt
    /// Opens a noun phrase: "the", "every".
    Determiner,
    /// "A", "an" and "the".
    Article,
    /// "This", "those".
    Demonstrative,
    /// Points at something known: "the", "these".
    DefiniteDeterminer,
    /// Brings in something new: "a", "several".
    IndefiniteDeterminer,
    /// Goes with a singular only: "each".
    SingularDeterminer,
    /// Goes with a plural only: "both".
    PluralDeterminer,
    /// Leaves its phrase naming nothing that a second clause could be about: "no", "any".
    NonReferringDeterminer,
    /// May pick out other things each time that it is said: "some".
    PartialQuantifier,
    /// May stand apart from its subject: "they *all* left".
    FloatingQuantifier,
    /// Is not denied case by case under "not": "always", "all".
    Universal,
    /// Makes a phrase false or empty without its restrictive modifier: "the *only* mill that
    /// leaks".
    Selector,
    /// Is tagged as an adjective, but is never part of a name: "many".
    VagueQuantity,
    /// A small or round number in letters.
    NumberWord,
    /// Takes part of a whole that "the" may still name: "a *little* jam".
    Portion,
    /// Stands alone for part of a group: "*most* were empty".
    Share,

    // pronouns.txt
    /// Any pronoun but a possessive, demonstrative or relative one.
    Pronoun,
    /// "I", "she".
    SubjectPronoun,
    /// "My", "their".
    Possessive,
    /// "His", "their".
    ThirdPersonPossessive,
    /// "We", "them".
    PluralPronoun,
    /// Means something even without a modifier: "someone".
    IndefinitePronoun,
    /// Would point at the wrong subject, or at all of them, if subjects were listed: "her",
    /// "alone".
    SubjectOriented,
    /// Can be the subject of a relative clause.
    RelativePronoun,
    /// Opens a relative clause or a question.
    WhWord,
    /// Asks for a place, time, reason or manner.
    WhAdverb,
    /// "He", then its forms as an object, an owner and a reflexive.
    Masculine,
    /// "She", and its other forms.
    Feminine,
    /// "It", and its other forms.
    Neuter,
    /// "They", and its other forms.
    ThirdPlural,
    /// "I", and its other forms.
    Speaker,
    /// "We", and its other forms.
    Speakers,
    /// "You", and its other forms.
    Hearer,
    /// Words that take up something from the sentences before: "such", "the latter".
    BackReference,
    /// Pronouns for the subject of their own clause: "herself".
    Reflexive,

    // connectives.txt
    /// Says where a thing is: "behind".
    PositionPreposition,
    /// "In", "towards".
    Preposition,
    /// Says where: phrases with two of these can share a list.
    PlacePreposition,
    /// Seldom has a person as its object: "into".
    EnclosingPreposition,
    /// Relates the conjuncts after it to each other: "between", "combine".
    RelatingWord,
    /// Joins main clauses: "and", "yet".
    Conjunction,
    /// Opens a clause of its own: "because", "which".
    Subordinator,
    /// Opens a clause that is not asserted: "unless".
    Condition,
    /// A condition that holds for each side of an "or".
    Supposition,
    /// Opens a clause that says when, and may be a condition: "once".
    TimeCondition,
    /// Ties a sentence to the one before: "however".
    LinkingAdverb,
    /// Takes a list as one group: "together".
    GroupingAdverb,
    /// Pairs the members of two lists.
    PairingAdverb,
    /// Often stands right before a verb: "usually".
    PreverbalAdverb,
    /// "Most" and "least".
    SuperlativeAdverb,
    /// After "not", announces a second part: "not *only*".
    Limiter,
    /// Brings in an example or a comment, not another name: "namely".
    Exemplifier,
    /// Brings in examples of a noun: "*such* as".
    ExamplePreposition,
    /// As a conjunct, only says that the list goes on: "etc."
    ListEnding,
    /// Opens a clause that gives a reason or a contrast: "because".
    AdverbialConjunction,
    /// Sets what is said beside something said before: "again", "another".
    Additive,
    /// Dates an event by the one before: "then".
    Sequencer,
    /// Can be left out, and the sentence stays true: "currently", unlike "allegedly".
    TransparentAdverb,
    /// Opens a phrase that can be left out, and the sentence stays true: "during".
    TransparentPreposition,
    /// Makes a place of its object: "from", "near".
    LocativePreposition,
    /// Says when something began.
    OpeningPreposition,
    /// Says when something ended.
    ClosingPreposition,
    /// Prepositions that go with the noun before them, whatever the verb: "a book about otters".
    TopicPreposition,
    /// Leads a reader to expect an exception: "usually".
    HabitAdverb,
    /// Says that something holds in spite of what went before: "still".
    Concessive,

    // negation.txt
    /// Denies outright: "not", "nobody".
    Negator,
    /// A negator that "or" distributes: "not A or B" denies both.
    PlainNegator,
    /// All but denies: "hardly".
    NearNegator,
    /// Denies its complement: "refuse".
    NegativeVerb,
    /// Denies something of all else: "only".
    Exclusive,
    /// Another word under which neither "and" nor "or" is sure to keep the sense: "prevent".
    Restrictor,

    // verbs.txt
    /// A form of "be".
    Be,
    /// A form of "be" that has a tense.
    FiniteBe,
    /// A form of "be", "have" or "do" that has a tense, or a modal.
    FiniteAuxiliary,
    /// "Can", "must".
    Modal,
    /// Says something of listed subjects as a group: "meet", "similar".
    CollectivePredicate,
    /// Right before "and", is far likelier to share an object than to have none.
    TransitiveVerb,
    /// Cannot be sharing the complement of a later conjunct.
    IntransitiveVerb,
    /// Makes an idiom with "and": "try and go".
    SerialVerb,
    /// Takes a person before its infinitive: "asked her to leave".
    ControlVerb,
    /// With no complement, only comments on the clause beside it: "she said".
    CommentingVerb,
    /// Its object need not exist: "needs a car".
    WantingVerb,
    /// What people do, and places and things do not.
    HumanVerb,
    /// Happens to a thing once, so that a place and a time for it belong together.
    SingleEvent,
    /// Does not follow "is": "consisting".
    StativeParticiple,
    /// Describes a lasting state, and so takes "is" rather than "was": "located".
    LastingParticiple,
    /// Participles that after "was" tell how a thing was, and not what was done to it: "tangled".
    ConditionParticiple,
    /// Gives a name: "called".
    NamingParticiple,
    /// Is active before a preposition: "played for", not "was played for".
    ActivePast,
    /// Can be a noun too, but alone, as the name of a relation, is a verb: "orbit".
    MainlyVerb,
    /// As the name of a relation, a verb with -s and a noun without: "costs", "cost".
    VerbWithEnding,
    /// Takes its sense from its object, so that two objects make two senses: "make a loss".
    LightVerb,
    /// Leaves its subject with its object: "hold", "earn".
    HavingVerb,
    /// What is done to things, and not to people: "publish".
    ThingVerb,
    /// As a passive, tells how a thing began, and so comes before all else about it.
    OriginVerb,
    /// Says where something that does not move is: "located".
    LocatingParticiple,
    /// After "it", may be about a whole event or the weather: "it took a week".
    EventPredicate,
    /// Says who holds something to be so, and not that it is.
    ReportingVerb,
    /// What befalls someone, beside the verbs of bad news: "*twisted* her ankle".
    Mishap,
    /// Its "they" may be a shop or an office that was never named: "they *take* cards".
    ServiceVerb,
    /// Two instructions with it are one: "*take* it daily", "*take* it with food".
    Administering,
    /// Brings to light what happened before: "was *reported* stolen".
    Disclosure,
    /// With no object, it goes on about the last one: "*studied* law", "*studied* at Yale".
    Pursuit,
    /// Its "it" may be the event that was just told: "it *lasted* a week".
    Consequence,
    /// Leads a reader to expect success: "try".
    Attempt,
    /// Does not invite the object of the next verb: "*apologised* and brought drinks".
    SeldomTransitive,
    /// Is said of a level or a reading: "*rose* to 1.9", "is *elevated*".
    LevelWord,
    /// A mishap that is told after it may be its cause: "*withdrew*. He hurt his knee."
    Reaction,

    /// What someone is busy with when something happens: "was *carrying* tiles".
    Activity,
    /// Its object is met with where it is: "*struck* a shelf in aisle 9".
    EncounterVerb,
    /// An activity that lasts through any event: "was *wearing* gloves".
    Bearing,
    /// Names what is hoped for, which the facts may belie: "promise".
    Expectation,
    /// Ends a stay, so that the next sentence may tell of that stay, or of the way out.
    Departure,
    /// Tells that things work again: "resume".
    Restarting,
    /// Names an aim, which a deed before it may have spoilt: "finish".
    Achievement,
    /// Says no more of an event than that there was one: "occur", "*take* place".
    Occurrence,
    /// Tells which way an amount moves: "rise".
    Trend,
    /// Makes its object part of a whole: "*add* the sugar".
    Blending,
    /// Tells what someone took to be so, which is no step of a story: "think".
    Belief,

    // evaluation.txt
    /// An adjective or adverb of praise: "spotless".
    GoodQuality,
    /// An adjective or adverb of blame: "flimsy".
    BadQuality,
    /// A verb of good news: "recover".
    GoodEvent,
    /// A verb of bad news: "leak".
    BadEvent,
    /// A noun of good news: "bargain".
    GoodThing,
    /// A noun of bad news: "injury".
    BadThing,
    /// Is good news if its object is bad, and bad if it is good: "fix", "lack".
    Remedy,
    /// Is as good or bad as its object: "*has* a flaw".
    Carrier,

    // nouns.txt
    /// Stays where it is: "boiler".
    Fixture,
    /// Takes its size after "of": "a *fee* of $5".
    AmountNoun,
    /// Says nothing without its restrictive modifier: "way".
    LightNoun,
    /// Stands in for any noun: "thing".
    VagueNoun,
    /// Only points at the expression that follows: "the *word* rye".
    MentioningNoun,
    /// What several things are together: "species".
    CollectiveNoun,
    /// A place that takes "at".
    PointNoun,
    /// Has an amount as its value: "width".
    MeasureNoun,
    /// A plural that a whole number counts: "has 3 items", unlike "the scores are 3".
    CountedPlural,
    /// What a thing has one of: "the capital of".
    UniqueRole,
    /// Takes no article before "of": "north of", "part of".
    BareRole,
    /// A word of a unit of measurement, in the singular.
    Unit,
    /// Two of these in a list describe one thing: "black and white tea".
    Colour,
    /// Picks out one of a set: "first", "left".
    Position,
    /// Only follows a noun to lead into its complement: "*due* to".
    ComplementedAdjective,
    /// Says whether something holds.
    Answer,
    /// May say whether something holds, in a table.
    CodedAnswer,
    /// Names a man or a boy.
    MaleNoun,
    /// Names a woman or a girl.
    FemaleNoun,
    /// An animal or a vessel, which may be "he" or "she" as well as "it".
    Animal,
    /// Stands before a title to say what it is: "the *film* Otters".
    Classifier,
    /// Before a noun, may make it untrue: "*former* mayor", "*toy* gun".
    Privative,
    /// Modifiers that are privative only before a noun for a person: "the acting mayor".
    Deputy,
    /// Is true of a thing throughout, and so may stand before it in any sentence: "wooden".
    LastingQuality,
    /// Does not stand before a noun, or means something else there: "asleep", "late".
    PredicativeAdjective,
    /// "First", "tenth".
    Ordinal,
    /// May be said of a person or of a body, and so does not show which: "member".
    RoleNoun,
    /// Ends many words for people: "-ist".
    AgentEnding,
    /// Heads of names that can stand for the whole: "the airport" for "Norvik Airport".
    Institution,
    /// Words for an unstated number of things: "several", "numerous".
    Multitude,
    /// What only a thing has, so that the name after "the capital of" is no person's.
    ThingAttribute,
    /// Nouns that "of" may join to their own name or amount, and not to an owner: "the city of Oslo".
    KindNoun,
    /// With a number, says where a pupil belongs: "*Year* 3".
    SchoolYear,
    /// Holds or cooks a dish, and so is seldom the "it" of the next step: "pan".
    Vessel,

    // time.txt
    /// In the calendar's order.
    Month,
    /// From Monday on.
    Weekday,
    /// Dates something as a year does: "century".
    Era,
    /// "Today", "tomorrow".
    RelativeDay,
    /// A length or a part of time: "hour", "evening".
    TimeNoun,
    /// Takes a relative clause that lacks an adverbial, not an object: "the *day* we met".
    AdverbialNoun,
    /// Opens a time that needs no preposition: "*next* week".
    TimeAdverb,
    /// "Am" and "pm".
    Meridiem,
    /// Says that things were otherwise once: "previously".
    FormerTime,
    /// Describes what has since been replaced: "the *old* limit".
    Forerunner,
    /// Puts its clause before the one that it follows: "wash your hands *first*".
    Anteriority,

    // names.txt
    /// A common first name. It shows a person, and never a gender.
    GivenName,
    /// Stands before a person's name, or for a person: "Dr", "CEO".
    Title,
    /// Keeps its capital, though it is no name and its ending does not show that.
    Nationality,
    /// A name that takes "the".
    NameWithThe,
    /// Brings "the" to any longer name that it heads: "the Baltic Sea".
    HeadWithThe,
    /// Brings "the" only before "of": "the University of Norvik", but "Norvik University".
    HeadWithTheBeforeOf,
    /// Heads the name of a place and of no person, unlike "Park" or "Hall".
    PlaceHead,
    /// Heads the name of another thing, and of no person.
    ThingHead,
}
