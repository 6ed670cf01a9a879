#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Ten characters of UTF-8 take up to 40 bytes. */
typedef char id[41];
static id registered[1000];
static int people, ranklists[1000][100], sizes[1000], wishes[1000], chosen[1000];

static int by_bytes(const void *left, const void *right) { return strcmp(left, right); }

static int read_count(void) {
    int count = 0;
    scanf("%d", &count);
    return count;
}

/* A place among the registered, or -1. */
static int read_person(void) {
    id name;
    scanf("%s", name);
    id *found = bsearch(name, registered, people, sizeof name, by_bytes);
    return found ? found - registered : -1;
}

int main(void) {
    int seats = read_count();
    people = read_count();
    for (int person = 0; person < people; person++) {
        scanf("%s", registered[person]);
        wishes[person] = chosen[person] = -1;
    }
    qsort(registered, people, sizeof *registered, by_bytes);
    int contests = read_count();
    for (int contest = 0; contest < contests; contest++)
        for (int left = read_count(); left > 0; left--) {
            int person = read_person();
            if (person >= 0) ranklists[contest][sizes[contest]++] = person;
        }
    for (int left = read_count(); left > 0; left--) {
        int person = read_person();
        int wish = read_count();
        if (person >= 0) wishes[person] = wish;
    }

    for (int contest = 0; contest < contests; contest++)
        for (int rank = 0; rank < sizes[contest] && rank < seats; rank++) {
            int person = ranklists[contest][rank];
            if (chosen[person] < 0 || wishes[person] == contest) chosen[person] = contest;
        }
    for (int contest = 0; contest < contests; contest++) {
        int *ranklist = ranklists[contest], taken = 0;
        for (int rank = 0; rank < sizes[contest]; rank++) taken += chosen[ranklist[rank]] == contest;
        for (int rank = 0; rank < sizes[contest] && taken < seats; rank++)
            if (chosen[ranklist[rank]] < 0) {
                chosen[ranklist[rank]] = contest;
                taken++;
            }
    }
    for (int person = 0; person < people; person++)
        if (chosen[person] >= 0) puts(registered[person]);
}
