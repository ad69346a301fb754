#include "read/reading/roles.hpp"

namespace topboard::read {

// These are kept apart from the others, since "MP" and "Home" mean other things among players.
std::span<const HeadingWords> team_heading_words() {
    static constexpr HeadingWords rows[] = {
        {Role::Team,
         "team teams teamname mannschaft mannschaften équipe équipes equipo equipos equipa equipe "
         "equip squadra squadre ploeg lag hold joukkue drużyna družstvo ekipa csapat echipa takım "
         "komanda команда отбор ομάδα đội"},
        {Role::HomeTeam,
         "home heim host hosts local locaux domicile casa thuis hemma hjemme gospodarze domácí "
         "хозяева"},
        {Role::AwayTeam,
         "away gast gäste auswärts guest guests visitor visitors visiting visitante visiteur "
         "visiteurs extérieur ospite ospiti uit borta ude goście hosté гости"},
        {Role::TeamMatchPoints,
         "mp mps mpts mpt matchpoints matchpts matchpunkte mannschaftspunkte mpkt mpkte manpkt "
         "matchpunten teampoints leaguepoints pm"},
        {Role::TeamGamePoints,
         "gp gps gpts gamepoints gamepts bp bpts boardpoints boardpts brettpunkte brettp bpkt "
         "bpkte "
         "brtp brtpkt partiepunkte spielpunkte bordpunten"},
    };
    return rows;
}

}  // namespace topboard::read
