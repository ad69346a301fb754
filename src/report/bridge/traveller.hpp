#pragma once

#include <string>
#include <vector>

#include "bridge/standings.hpp"
#include "report/report.hpp"

// Every table's result on one board, as one pair sees it.
namespace topboard::report {

class Travellers {
public:
    explicit Travellers(const bridge::Standings& standings);

    // The pair with this index in this session; null for no_pair.
    [[nodiscard]] const bridge::Entrant* entrant(std::size_t session, bridge::PairIndex pair) const;

    [[nodiscard]] Table table(std::size_t session, const bridge::CardLine& own) const;
    [[nodiscard]] Value value(std::size_t session, const bridge::CardLine& own) const;

private:
    struct Row {
        const bridge::TableResult* result;
        const bridge::BySide<bridge::SidePoints>* got;
        int tables = 1;
    };
    [[nodiscard]] std::vector<Row> rows(std::size_t session, const bridge::CardLine& own) const;
    [[nodiscard]] std::string id(std::size_t session, const Row& row, bridge::Side side) const;

    const bridge::Standings& standings_;
    std::vector<std::vector<const bridge::Entrant*>> seated_;  // By session and pair.
};

}  // namespace topboard::report
