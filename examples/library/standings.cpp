// Prints the standings of the Swiss event in a file.
#include <fstream>
#include <iostream>
#include <iterator>
#include <topboard/topboard.hpp>

int main(int count, char** arguments) {
    std::ifstream in(count == 2 ? arguments[1] : "", std::ios::binary);
    if (!in) {
        std::cerr << "usage: standings FILE\n";
        return 2;
    }
    topboard::swiss::RankRequest request;
    request.file = {arguments[1], {std::istreambuf_iterator<char>(in), {}}};
    try {
        const topboard::Answer answer = topboard::swiss::run(request);
        for (const topboard::Value& player : answer.data()["standings"].items())
            std::cout << player["rank"].text() << ". " << player["name"].text() << ", "
                      << player["points"].number() << '\n';
        for (const std::string& note : answer.notes()) std::cout << note << '\n';
    } catch (const topboard::Error& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
