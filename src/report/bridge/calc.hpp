#pragma once

#include "bridge/calculator.hpp"
#include "report/report.hpp"

namespace topboard::report {

Report bridge_calc(const bridge::Calculation& calculation);

// The reference tables behind the calculator's help.
Report bridge_tables();

// The figures as the keys of a request, so that a form can be filled from them.
Value calc_fields(const bridge::CalcInput& input);

}  // namespace topboard::report
