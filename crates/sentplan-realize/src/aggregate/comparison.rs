//! Lays two clauses with one subject and one predicate over each other, to see what each adds.

use sentplan_english::Class;
use sentplan_syntax::{Edit, Node, Relation, Upos};

use crate::clause::Clause;

pub(super) struct Comparison<'c, 'a> {
    pub(super) clauses: [&'c Clause<'a>; 2],
    /// The words that both have, by their places in each.
    matches: Vec<[usize; 2]>,
    /// For each clause, the heads of the phrases that it alone has.
    pub(super) additions: [Vec<usize>; 2],
}

impl<'c, 'a> Comparison<'c, 'a> {
    pub(super) fn new(first: &'c Clause<'a>, second: &'c Clause<'a>) -> Option<Self> {
        let clauses = [first, second];
        let mut comparison = Self { clauses, matches: Vec::new(), additions: Default::default() };
        let roots = clauses.map(|clause| clause.root());
        let is_direction = |clause: &Clause<'_>| {
            clause.is_command()
                && clause[clause.root()].is_a(Class::Administering)
                && clause.has(clause.root(), Relation::Object)
        };
        let are_alike = first.is_statement() && second.is_statement()
            || is_direction(first)
                && is_direction(second)
                && second.has_dependent(second.root(), |word| word.upos == Upos::Pron);
        (are_alike && first[roots[0]].key() == second[roots[1]].key()).then_some(())?;
        comparison.compare(roots);
        let differs = |(clause, added): (&&Clause<'_>, &Vec<usize>)| {
            let is_frame = |relation: Relation| relation.is_subject() || relation.is_auxiliary();
            added.iter().any(|&word| is_frame(clause[word].relation()))
        };
        (!clauses.iter().zip(&comparison.additions).any(differs)).then_some(comparison)
    }

    /// Each addition, with its clause.
    pub(super) fn all_additions(&self) -> impl Iterator<Item = (&'c Clause<'a>, usize)> {
        let sides = self.clauses.iter().zip(&self.additions);
        sides.flat_map(|(&clause, added)| added.iter().map(move |&word| (clause, word)))
    }

    /// The first clause with the second's additions.
    pub(super) fn union(&self) -> Option<Clause<'a>> {
        let [first, second] = self.clauses;
        let mut edit = Edit::of(first);
        let graft = edit.graft(second);
        for &[ours, theirs] in &self.matches {
            // Later mentions were linked to the later one.
            edit[ours].entity = second[theirs].entity.or(first[ours].entity);
        }
        let added = self.additions[1].iter().map(|&added| Some((self.place_of(added)?, added)));
        let added: Vec<(usize, usize)> = added.collect::<Option<_>>()?;
        // Each goes right after the word before its place, so the last must go first.
        for &(place, added) in added.iter().rev() {
            let head = self.counterpart(second[added].head?)?;
            edit[graft.node(added)].head = Some(head);
            let phrase = second.balanced(second.extent(added))?;
            let mut words: Vec<usize> = graft.nodes(phrase.clone()).collect();
            let follows_date = place > 1 && first[place - 1].is_year() && first[place - 2].is(",");
            let ends_in_aside = second.nodes()[phrase.clone()].iter().any(|word| word.is(","));
            let mut comma = || edit.add(Node::new(",", Upos::Punct), head, Relation::Punctuation);
            if second.follows(phrase.start, ",")
                || follows_date
                || added > second.root() && first.ends_aside(place)
            {
                words.insert(0, comma());
            }
            if ends_in_aside || second.nodes().get(phrase.end).is_some_and(|next| next.is(",")) {
                words.push(comma());
            }
            match place.checked_sub(1) {
                Some(before) => edit.put_after(before, &words),
                None => edit.put_first(&words),
            }
        }
        // "a pharaoh" gives way to "the fifth pharaoh".
        let is_displaced = |&word: &usize| {
            first[word].is("a")
                && added.iter().any(|&(_, other)| {
                    let head = second[other].head.and_then(|head| self.counterpart(head));
                    is_determining(&second[other]) && head == first[word].head
                })
        };
        edit.remove(self.additions[0].iter().copied().filter(is_displaced));
        let is_outdone = |&&(_, word): &&(usize, usize)| {
            let head = second[word].head.and_then(|head| self.counterpart(head));
            second[word].is("a")
                && head.is_some_and(|head| first.has_dependent(head, is_determining))
        };
        edit.remove(added.iter().filter(is_outdone).map(|&(_, word)| graft.node(word)));
        Some(first.edited(edit))
    }

    fn compare(&mut self, heads: [usize; 2]) {
        let [first, second] = self.clauses;
        self.matches.push(heads);
        let is_one_entity = second[heads[1]].entity.is_some()
            && heads[0] != first.root()
            && first
                .all(heads[0], Relation::Apposition)
                .chain([heads[0]])
                .any(|noun| first[noun].entity == second[heads[1]].entity);
        // Two ways to name one entity differ in nothing, though either may say more of it.
        let [mut ours, theirs] = [0, 1].map(|side| {
            let (clause, head) = (self.clauses[side], heads[side]);
            let is_name = is_one_entity && second[heads[1]].copied.is_some();
            let naming = if is_name { clause.core(head) } else { 0..0 };
            let is_naming = move |word: usize| {
                naming.contains(&word) && (side == 0 || clause[word].copied.is_some())
            };
            clause.dependents(head).filter(|&word| !is_naming(word)).collect::<Vec<_>>()
        });
        for word in theirs {
            match ours.iter().position(|&other| self.are_alike(other, word)) {
                Some(found) => self.compare([ours.remove(found), word]),
                None => self.additions[1].push(word),
            }
        }
        self.additions[0].extend(ours);
    }

    fn are_alike(&self, ours: usize, theirs: usize) -> bool {
        let [first, second] = self.clauses;
        let (a, b) = (&first[ours], &second[theirs]);
        let is_particular = |clause: &Clause<'_>, noun: usize| {
            let word = &clause[noun];
            word.relation().is_subject()
                || word.upos == Upos::Pron
                || clause.is_name(noun)
                || clause.has_class(noun, Class::DefiniteDeterminer)
        };
        let is_same = match (a.entity, b.entity) {
            (Some(a), Some(b)) if a == b => true,
            // "the film Otters" and "Otters"
            (_, entity @ Some(_))
                if first
                    .all(ours, Relation::Apposition)
                    .any(|name| first[name].entity == entity) =>
            {
                second.only_points_back(theirs)
            }
            (Some(_), Some(_)) if is_particular(first, ours) && is_particular(second, theirs) => {
                false
            }
            _ => a.key() == b.key() && first.is_name(ours) == second.is_name(theirs),
        };
        is_same
            && a.relation() == b.relation()
            && first.preposition(ours) == second.preposition(theirs)
    }

    fn counterpart(&self, theirs: usize) -> Option<usize> {
        self.matches.iter().find(|pair| pair[1] == theirs).map(|pair| pair[0])
    }

    /// The word of the first clause that an addition of the second goes before.
    fn place_of(&self, added: usize) -> Option<usize> {
        let [first, second] = self.clauses;
        let their_head = second[added].head?;
        let head = self.counterpart(their_head)?;
        let start = |word: usize| first.balanced(first.extent(word)).map(|phrase| phrase.start);
        let mut later = second.dependents(their_head).filter(|&word| word > added);
        let next = later.find_map(|word| self.counterpart(word));
        if added < their_head {
            let is_outer =
                second[added].relation() != Relation::Compound || second[added].is_capitalized();
            let compound = first.find(head, Relation::Compound).filter(|_| is_outer);
            let attribute =
                first.dependents(head).find(|&word| first[word].relation().is_attribute());
            let own = if second[added].relation().is_attribute() { compound } else { attribute };
            return [next, own]
                .into_iter()
                .flatten()
                .filter(|&word| word < head)
                .min()
                .map_or(Some(head), start);
        }
        let rest = first.dependents(head).filter(|&word| word > head);
        let is_object = second[added].relation() == Relation::Object;
        let mut stops = rest.filter(|&word| {
            Some(word) == next
                || first[word].relation() == Relation::Conjunct
                || is_object && first[word].relation() != Relation::Particle
        });
        match stops.next() {
            Some(stop) => Some(first.words(0..start(stop)?).next_back()? + 1),
            None => first.balanced(head..first.extent(head).end).map(|phrase| phrase.end),
        }
    }
}

fn is_determining(word: &Node<'_>) -> bool {
    matches!(word.relation(), Relation::Determiner | Relation::Possessor) && !word.is("a")
}
