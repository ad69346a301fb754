#pragma once

#include <string>
#include <vector>

#include "swiss/details.hpp"
#include "swiss/pending.hpp"
#include "swiss/setup.hpp"
#include "topboard/swiss.hpp"

// From a request's file and options to the event as the user asked to see it.
namespace topboard::swiss {

Event event_in(const File& file, const Options& options);
Choices choices_of(const Options& options);

// The event with the user's changes made and any assumed results entered, and how to rank it.
struct Prepared {
    Event event;
    Setup setup;
    std::vector<PendingGame> pending;
};
Prepared prepare(Event event, const File& file, Options options,
                 const std::vector<std::string>& assumptions = {});

// For a check, which finds its own setup.
Event changed_event_in(const File& file, Options options);

std::vector<std::string> detail_synonyms(std::string_view heading);  // As Synonyms.

// The value of a whole-number field, which must be from 1 to `most`.
int within(const std::optional<int>& value, int usual, int most, std::string_view field);

}  // namespace topboard::swiss
