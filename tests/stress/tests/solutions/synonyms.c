#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct pair { char swedish[21], foreign[21]; };
static struct pair pairs[5000];

static int by_foreign(const void *one, const void *other) {
    return strcmp(((const struct pair *)one)->foreign, ((const struct pair *)other)->foreign);
}

/* Pairs with the same foreign word are neighbours. */
static const char *synonym(const char *word, int count) {
    for (int at = 1; at < count; at++) {
        const struct pair *one = &pairs[at - 1], *other = &pairs[at];
        if (by_foreign(one, other) != 0) continue;
        if (strcmp(one->swedish, word) == 0) return other->swedish;
        if (strcmp(other->swedish, word) == 0) return one->swedish;
    }
    return word;
}

int main(void) {
    int count, words;
    char word[21];
    scanf("%d", &count);
    for (int at = 0; at < count; at++) scanf("%s %s", pairs[at].swedish, pairs[at].foreign);
    qsort(pairs, count, sizeof *pairs, by_foreign);
    scanf("%d", &words);
    while (words--) {
        scanf("%s", word);
        printf("%s%c", synonym(word, count), words ? ' ' : '\n');
    }
}
