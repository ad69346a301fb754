Arden, Ada    1500 2 3 0; 412 350 50; class A; p12 1 2 0; rrank 1 1 2 1
Birch, Ben    1400 1 0 3; 388 -50 377; class B; p12 2 0 1; rrank 2 3 3 3
Castell, Cy   1300 0 1 2; -50 401 377; class B; p12 0 1 2; rrank 3 2 1 2
