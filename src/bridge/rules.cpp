#include "bridge/rules.hpp"

namespace topboard::bridge {

std::span<const Choice<Averages>> choices(Averages) {
    static constexpr Choice<Averages> rows[] = {
        {Averages::Law, "law",
         "60, 50 and 40 %, or the pair's own percentage if beyond those (Law 12C2(c))"},
        {Averages::Flat, "flat", "a flat 60, 50 and 40 %"}};
    return rows;
}

std::span<const Choice<Factoring>> choices(Factoring) {
    static constexpr Choice<Factoring> rows[] = {
        {Factoring::Neuberg, "neuberg", "brought up to the full top by Neuberg's formula"},
        {Factoring::MissingAsTies, "ties", "raised by one tie for each missing result"},
        {Factoring::RatioOfTops, "ratio", "multiplied by the ratio of the tops"},
        {Factoring::Raw, "raw", "left as they are, against the full top"}};
    return rows;
}

std::span<const Choice<SmallGroups>> choices(SmallGroups) {
    static constexpr Choice<SmallGroups> rows[] = {
        {SmallGroups::Factored, "neuberg", "each group is factored like a short board"},
        {SmallGroups::Acbl, "acbl",
         "groups of up to three results may get the ACBL's fixed awards"},
        {SmallGroups::Ebu, "ebu", "groups of up to three results may get the EBU's fixed awards"}};
    return rows;
}

std::span<const Choice<Rounding>> choices(Rounding) {
    static constexpr Choice<Rounding> rows[] = {
        {Rounding::None, "none", "none before the percentage"},
        {Rounding::Acblscore, "acblscore",
         "as ACBLscore: each board to 0.01, then the total scaled for sit-outs to 0.01"},
        {Rounding::Tenth, "0.1", "each board to 0.1"},
        {Rounding::Hundredth, "0.01", "each board to 0.01"},
        {Rounding::Ebu, "ebu", "as the EBU: each board to 0.0001, halves away from average"}};
    return rows;
}

std::span<const Choice<Sections>> choices(Sections) {
    static constexpr Choice<Sections> rows[] = {
        {Sections::Apart, "apart", "each is compared and ranked on its own"},
        {Sections::Together, "together", "compared and ranked as one field"}};
    return rows;
}

std::span<const Choice<CrossImps>> choices(CrossImps) {
    static constexpr Choice<CrossImps> rows[] = {
        {CrossImps::Average, "average", "divided by the number of comparisons"},
        {CrossImps::Sum, "sum", "added up over all comparisons"}};
    return rows;
}

std::span<const Choice<Form>> choices(Form) {
    static constexpr Choice<Form> rows[] = {{Form::Matchpoints, "matchpoints", "matchpoints"},
                                            {Form::Butler, "butler", "Butler IMPs"},
                                            {Form::CrossImps, "cross-imps", "cross-IMPs"}};
    return rows;
}

std::span<const Choice<Scale>> choices(Scale) {
    static constexpr Choice<Scale> rows[] = {
        {Scale::Two, "2", "2 for each result beaten and 1 for a tie"},
        {Scale::One, "1", "1 for each result beaten and ½ for a tie"}};
    return rows;
}

}  // namespace topboard::bridge
