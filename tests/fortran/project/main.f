C     FIXED FORM
      PROGRAM MAIN
      USE LAWS
      DOUBLE PRECISION X(2), DX(2)
      DATA X /2D0, 3D0/, DX /2*0D0/
      CALL GRADIENT(CUBIC([1D0, 4D0]),
     &              X, DX)
      IF (ANY(DX .NE. [180D0, 40D0])) ERROR STOP 'wrong'
      CALL OLDER(X, DX)
      IF (DX(2) .NE. 46D0) ERROR STOP 'wrong'
      PRINT '(A)', 'ok'
      END

      SUBROUTINE OLDER(X, DX)
      USE ENZYME
      DOUBLE PRECISION X(*), DX(*), LAST
      EXTERNAL LAST
      CALL ENZYME_AUTODIFF(LAST, ENZYME_CONST, 2, X, DX)
      END
