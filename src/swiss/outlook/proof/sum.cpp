#include "swiss/outlook/proof/sum.hpp"

#include <cassert>

namespace topboard::swiss::proof {

Amount Sum::in(const Scenario& scenario) const {
    Amount total = constant;
    for (const Term& term : terms) total += term.amounts[scenario[term.game]];
    return total;
}

void Sum::add(const Term& term, Amount times) {
    auto own = std::find_if(terms.begin(), terms.end(),
                            [&](const Term& each) { return each.game == term.game; });
    if (own == terms.end()) own = terms.insert(own, Term{term.game});
    for (const Outcome outcome : outcomes) (*own)[outcome] += times * term[outcome];
}

void Sum::add(const Sum& other, Amount times) {
    constant += times * other.constant;
    for (const Term& term : other.terms) add(term, times);
}

void Sum::multiply(Amount times) {
    constant *= times;
    for (Term& term : terms)
        for (Amount& amount : term.amounts) amount *= times;
}

void Ceiling::add(const Ceiling& other, Amount times) {
    assert(times >= 0);
    sum.add(other.sum, times);
    loose.insert(loose.end(), other.loose.begin(), other.loose.end());
    is_known = is_known && other.is_known;
}

void Ceiling::loosen(const Sum& sum_of_games) {
    for (const Term& term : sum_of_games.terms) loose.push_back(term.game);
}

}  // namespace topboard::swiss::proof
