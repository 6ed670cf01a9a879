#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A listed candidate is a line with no supporter. */
struct line { char supporter[31], candidate[31]; int nth, first_mention; };
static struct line lines[101000];

static int by_candidate(const void *left, const void *right) {
    const struct line *one = left, *other = right;
    int order = strcmp(one->candidate, other->candidate);
    return order ? order : one->nth - other->nth;
}

static int by_first_mention(const void *left, const void *right) {
    const struct line *one = left, *other = right;
    int order = one->first_mention - other->first_mention;
    return order ? order : one->nth - other->nth;
}

int main(void) {
    int listed, supporters;
    char a[31], b[31];
    while (scanf("%d %d", &listed, &supporters) == 2 && listed > 0) {
        int count = listed + supporters;
        for (int at = 0; at < count; at++) {
            a[0] = 0;
            if (at >= listed) scanf("%s", a);
            scanf("%s", b);
            strcpy(lines[at].supporter, a);
            strcpy(lines[at].candidate, b);
            lines[at].nth = lines[at].first_mention = at;
        }
        qsort(lines, count, sizeof *lines, by_candidate);
        for (int at = 1; at < count; at++)
            if (strcmp(lines[at - 1].candidate, lines[at].candidate) == 0)
                lines[at].first_mention = lines[at - 1].first_mention;
        qsort(lines, count, sizeof *lines, by_first_mention);
        for (int at = 0; at < count; at++)
            if (lines[at].nth >= listed) puts(lines[at].supporter);
    }
}
