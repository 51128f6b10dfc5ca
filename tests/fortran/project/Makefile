program: main.o laws.o model.o cube.o
	$(FC) $^ -o $@
main.o: laws.o
laws.o: model.o
%.o: %.f90
	$(FC) $(FFLAGS) -c $<
