#include "read/reading/roles.hpp"

namespace topboard::read {

std::span<const HeadingWords> game_heading_words() {
    static constexpr HeadingWords rows[] = {
        {Role::Round,
         "round rounds rd rnd r rds roundno roundnumber runde ronde ronda rodada turno runda rond "
         "kolo tur tour ford forduló kierros ván тур кръг γύρος"},
        {Role::Board,
         "board bo bd brd brett br table tbl tisch mesa tablero tavolo scacchiera ech échiquier "
         "bord game gameno boardno tableno tablenumber доска стол"},
        {Role::White,
         "white weiss blancs blanc blancas blanques brancas bianco wit witspeler białe bílý biely "
         "beli bijeli világos alb vit hvid hvit beyaz белые білі λευκά player1 playera p1 name1 "
         "home playerone"},
        {Role::Black,
         "black schwarz noirs noir negras negres pretas nero zwart zwartspeler czarne černý čierny "
         "crni sötét negru svart sort siyah черные чорні μαύρα player2 playerb p2 name2 away "
         "playertwo"},
        {Role::Opponent, "opponent opp against vs gegner adversaire rival avversario tegenstander"},
        {Role::Colour, "colour color side farbe couleur kleur"},
        {Role::Result,
         "result results res outcome matchresult ergebnis erg resultat résultats resultado "
         "risultato uitslag "
         "wynik výsledek sonuç eredmény rezultat результат αποτέλεσμα"},
        {Role::Winner, "winner sieger gewinner gagnant vainqueur ganador winnaar"},
        {Role::Loser, "loser verlierer perdant perdedor verliezer"},
        {Role::WhitePoints,
         "ergw score1 scorea points1 result1 wins1 games1 discs1 winnerscore winningscore"},
        {Role::BlackPoints,
         "ergs score2 scoreb points2 result2 wins2 games2 discs2 loserscore losingscore"},
        {Role::WhiteNumber, "nrw"},
        {Role::BlackNumber, "nrs"},
        {Role::Forfeit, "kontumaz forfeit"},
        {Role::Handicap, "handicap hcp hcap hd ha stones vorgabe"},
        {Role::WhiteStartScore, "startscore startmms smms start1 startscore1"},
        {Role::BlackStartScore, "start2 startscore2"},
        {Role::Section, "event section tournament division turnier"},
        {Role::Date, "date dates datum fecha data дата startdate eventdate eventdates"},
        {Role::Ignored,
         "note notes comment comments remark remarks eco opening moves pgn link url mnr ergelow "
         "ergelos identw idents"},
    };
    return rows;
}

}  // namespace topboard::read
